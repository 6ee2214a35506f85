"""One task on one private copy of a world. It knows no framework."""

from .episode import Episode as Episode
from .episode import Result as Result
