"""SFT, GRPO and the arena. See docs/training.md and docs/arena.md."""

from .arena import run_arena
from .train import train

__all__ = ["run_arena", "train"]
