"""Model text to tool calls."""

from .base import MAX_ACTION_CHARS as MAX_ACTION_CHARS
from .base import MAX_CALLS as MAX_CALLS
from .base import MAX_DEPTH as MAX_DEPTH
from .base import ActionError as ActionError
from .base import Call as Call
from .toolset import Toolset as Toolset
from .toolset import parse_action as parse_action
