"""The Gymnasium environments, their spaces and their ids."""
