"""Stateful tool-use environments with verifiable tasks, behind `gym.make`."""

from .actions import ActionError, parse_action
from .envs.registration import list_envs, register, register_shipped
from .envs.vector import GroupVectorEnv
from .episode import Episode
from .errors import DomainError, Fault, NoTask, ToolError
from .sampling.s1.difficulty import Difficulty
from .sampling.source import TaskSource
from .tasks.task import Task

__version__ = "0.2.0"

__all__ = [
    "ActionError",
    "Difficulty",
    "DomainError",
    "Episode",
    "Fault",
    "GroupVectorEnv",
    "NoTask",
    "Task",
    "TaskSource",
    "ToolError",
    "list_envs",
    "parse_action",
    "register",
]

register_shipped()
