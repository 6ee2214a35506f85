"""`envsuite mine`."""

import sys
from pathlib import Path
from textwrap import indent
from typing import Annotated

import typer
from typer import Option

from envsuite.authoring.mining.batch import Mined, Settings
from envsuite.authoring.mining.batch import mine as mine_themes
from envsuite.authoring.mining.sandbox import SandboxError
from envsuite.authoring.mining.themes import read_theme, read_themes
from envsuite.llm import Model, ModelError

from .options import ApiKeyEnv, BaseUrl, Params, Timeout, pairs

_RESUME = "The same command resumes it."


def mine(
    out: Annotated[Path, Option(help=f"The folder for the domains. {_RESUME}")],
    model: Annotated[str, Option(help="The model's name on its server.")],
    themes: Annotated[
        list[str] | None,
        typer.Argument(
            help="A sentence, or a document, OpenAPI file or MCP tool list; or several."
        ),
    ] = None,
    batch: Annotated[Path | None, Option(help="A text or CSV file with a theme a line.")] = None,
    base_url: BaseUrl = None,
    api_key_env: ApiKeyEnv = None,
    param: Params = None,
    timeout: Timeout = 900,
    search: Annotated[str | None, Option(help="A SearXNG URL, or a folder of documents.")] = None,
    rounds: Annotated[int, Option(help="Of research; the later ones enrich.")] = Settings.rounds,
    turns: Annotated[int, Option(help="Of research, in each round.")] = Settings.turns,
    repairs: Annotated[int, Option(help="Replies after the first draft.")] = Settings.repairs,
    pass_share: Annotated[
        float, Option(help="The share of its tests that a tool must pass.")
    ] = Settings.pass_share,
    min_tools: Annotated[int, Option(help="Working tools needed.")] = Settings.min_tools,
    reword: Annotated[int, Option(help="New phrasings to ask for, a scenario.")] = Settings.reword,
    budget: Annotated[int | None, Option(help="Tokens, over every run into --out.")] = None,
    unlike: Annotated[
        list[str] | None, Option(help="A domain not to duplicate; all shipped ones by default.")
    ] = None,
    allow_private: Annotated[
        bool, Option("--allow-private", help="Let the model browse private addresses.")
    ] = False,
    allow_unsandboxed: Annotated[
        bool, Option("--allow-unsandboxed", help="Without bubblewrap, run its code as you.")
    ] = False,
) -> None:
    """Have a model research a theme and write a new domain."""
    wanted = [*map(read_theme, themes or ()), *(read_themes(batch) if batch else ())]
    if not wanted:
        raise ValueError("give a theme, or a file of them with --batch")
    try:
        client = Model(
            model, base_url, api_key_env=api_key_env, params=pairs(param), timeout=timeout
        )
        results = mine_themes(
            wanted,
            out,
            client,
            watch=_announce,
            search=search,
            rounds=rounds,
            turns=turns,
            repairs=repairs,
            pass_share=pass_share,
            min_tools=min_tools,
            reword=reword,
            budget=budget,
            unlike=unlike or None,
            allow_private=allow_private,
            allow_unsandboxed=allow_unsandboxed,
        )
    except (ImportError, SandboxError) as error:
        raise ValueError(str(error)) from None
    except ModelError as error:
        raise ValueError(f"{error}\nThe work so far is saved. {_RESUME}") from None
    except KeyboardInterrupt:
        print(f"Stopped. {_RESUME}", file=sys.stderr)
        raise typer.Exit(130) from None
    _report(results)


def _announce(theme: str, stage: str) -> None:
    print(f"{theme}: {stage}", file=sys.stderr)


def _report(results: list[Mined]) -> None:
    for each in results:
        if each.outcome != "waiting":
            print(f"{each.outcome}: {each.theme}\n{indent(str(each.path or each.why), '  ')}")
    kept = sum(each.outcome == "kept" for each in results)
    print(f"Kept {kept} of {len(results)}, for {sum(each.tokens for each in results):,} tokens.")
    if kept:
        print("Read a domain's requests before you train on it: envsuite check FOLDER")
    if waiting := sum(each.outcome == "waiting" for each in results):
        print(f"The budget is spent, with {waiting} to go. Raise --budget to go on.")
    raise typer.Exit(bool(waiting or not kept))
