"""Turns people's data into a domain's folder: its database, and an editable `domain.yaml`."""
