"""`envsuite enrich`."""

from pathlib import Path
from typing import Annotated

import typer

from envsuite.authoring.enriching import write_enriched
from envsuite.domain.library import load_domain
from envsuite.world.worlds import ENRICHMENTS

from .options import Env, TrustCode


def enrich(
    env: Env,
    out: Annotated[Path, typer.Option(help="A new folder for the harder domain.")],
    name: Annotated[
        str | None, typer.Option(help="The domain's name; by default the folder's.")
    ] = None,
    step: Annotated[
        list[str] | None,
        typer.Option(help=f"{', '.join(ENRICHMENTS)}; all by default. Repeatable."),
    ] = None,
    trust_code: TrustCode = False,
) -> None:
    """Copy a domain with harder worlds: more rows, look-alikes, longer histories, edge values."""
    domain = load_domain(env, trust_code=trust_code)
    rows = write_enriched(domain, out, step or ENRICHMENTS, name)
    for table, (before, after) in rows.items():
        print(f"{table:28}{before:8,} -> {after:,} rows")
    print(f'\nWrote {out}. Use it with gym.make("envsuite/Custom-v0", path={str(out)!r}).')
