"""Writes train.parquet and loops.yaml, and prints the overrides that point verl at them."""

from pathlib import Path

from datasets import Dataset
from omegaconf import OmegaConf

from envsuite.adapters import Suite
from envsuite.adapters.verl import verl_rows

settings = {"env": "ToolLibrary-v0", "difficulty": 2, "rewards": "step"}
Dataset.from_list(verl_rows(Suite(**settings), range(32))).to_parquet("train.parquet")
loop = {"name": "envsuite", "_target_": "envsuite.adapters.verl.ToolLoop", "suite": settings}
OmegaConf.save([loop], "loops.yaml")

print("data.train_files=train.parquet data.max_prompt_length=8192 data.max_response_length=8192")
print(f"actor_rollout_ref.rollout.agent.agent_loop_config_path={Path('loops.yaml').resolve()}")
