"""How an env id, a bare name and a path find a domain."""

import tomllib
from pathlib import Path

import gymnasium as gym
import pytest

import envsuite
from envsuite.domain.library import is_shipped, load_domain
from envsuite.envs.registration import make
from tests.depot import depot


def own_shop(folder):
    """A user's domain that is named as a shipped one is."""
    folder.mkdir(parents=True)
    return depot(folder, "name: Depot", "name: Shop").path.rename(folder / "domain.yaml").parent


def drawn_from(env):
    env.reset(seed=0)
    return env.unwrapped.episode.kit.domains["Shop-v0"]


@pytest.mark.parametrize(
    "name", ["envsuite/Shop-v0", "envsuite:envsuite/Shop-v0", "Shop-v0", "Shop"]
)
def test_every_spelling_finds_the_shipped_domain(name):
    assert load_domain(name) is drawn_from(make(name)) is load_domain("Shop-v0")
    assert envsuite.TaskSource([name]).draw(1) == envsuite.TaskSource(["Shop-v0"]).draw(1)


def test_a_folder_wins_over_a_name_with_no_version(tmp_path, monkeypatch):
    own_shop(tmp_path / "Shop")
    monkeypatch.chdir(tmp_path)
    assert not is_shipped(load_domain("Shop")) and not is_shipped(drawn_from(make("Shop")))
    assert is_shipped(load_domain("Shop-v0"))


def test_a_path_that_ends_in_an_env_id_is_a_path(tmp_path):
    path = str(own_shop(tmp_path / "envsuite" / "Shop-v0"))
    assert not is_shipped(load_domain(path))
    task = envsuite.TaskSource([path]).draw(0)
    assert "crate" in task.instruction
    assert envsuite.TaskSource([path]).resolve(task.id) == task


def test_a_mistyped_domain_shows_before_any_draw():
    with pytest.raises(envsuite.DomainError, match="did you mean 'Shop-v0'"):
        gym.make("envsuite/Mixed-v0", domains=["Ledger-v0", "shop"])


def test_a_task_s_id_has_one_spelling():
    with pytest.raises(ValueError, match="write Shop-v0 and not Shop"):
        envsuite.TaskSource().resolve("Shop/s1/train/1/graph/0")


def test_only_true_trusts_code(tmp_path):
    with pytest.raises(ValueError, match="trust_code is True or False"):
        gym.make("envsuite/Custom-v0", path=depot(tmp_path).path, trust_code="no")


def test_the_version_is_the_package_s():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert envsuite.__version__ == project["project"]["version"]
