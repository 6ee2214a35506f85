"""`envsuite arena`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from envsuite.training.arena import QUICK, run_arena
from envsuite.training.config import Config

from .options import ApiKeyEnv, BaseUrl, Params, TrustCode, pairs
from .train import Changes, Display, Envs, Out, resumable


def arena(
    out: Out,
    config: Annotated[Path | None, Argument(help="A YAML file, as `train` takes.")] = None,
    quick: Annotated[bool, Option("--quick", help="Two small rounds on three domains.")] = False,
    rounds: Annotated[int | None, Option(min=1, help="2 by default.")] = None,
    env: Envs = None,
    changes: Changes = None,
    agent: Annotated[
        str | None, Option(help="As for `eval`. It is evaluated, and nothing is trained.")
    ] = None,
    model: Annotated[str | None, Option(help="A served model to evaluate, not train.")] = None,
    base_url: BaseUrl = None,
    api_key_env: ApiKeyEnv = None,
    param: Params = None,
    guide_model: Annotated[
        str | None, Option(help="A model on that server that reads failures and writes guides.")
    ] = None,
    trust_code: TrustCode = False,
) -> None:
    """Find an agent's weaknesses, make tasks that it can learn from, and train on them."""
    if quick and config:
        raise ValueError("give either --quick or a config, not both")
    if (param and not model) or ((base_url or api_key_env) and not (model or guide_model)):
        raise ValueError("--base-url, --api-key-env and --param need --model")
    flags: dict[str, Any] = {"arena.rounds": rounds, "domains": env}
    settings = QUICK if quick else Config.read(config) if config else Config()
    settings = settings.but(
        {name: given for name, given in flags.items() if given} | pairs(changes)
    )
    server = {"base_url": base_url, "api_key_env": api_key_env}
    with resumable():
        summary = run_arena(
            settings,
            out,
            agent=agent,
            model={"name": model, **server, "params": pairs(param)} if model else None,
            guide_model={"name": guide_model, **server} if guide_model else None,
            trust_code=trust_code,
            watch=Display().show,
        )
    last = out / f"round-{len(summary['rounds']) - 1}" / "targeted.jsonl"
    print(f"Written to {out}" + f". The tasks to train on are in {last}" * bool(agent or model))
