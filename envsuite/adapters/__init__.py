"""One module a framework, each imported only by those who use it. See docs/adapters.md."""

from .core import Attempt, Outcome, Suite
from .serving import Limits, serve

__all__ = ["Attempt", "Limits", "Outcome", "Suite", "serve"]
