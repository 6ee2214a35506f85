"""Scores SmolLM2-1.7B-Instruct on level-1 tasks, served on loopback by llama.cpp.

Run it with `make eval-smollm`. It needs `llama-server` and `llama-quantize` on the PATH. Each agent
plays each domain for an equal share of the time. A domain's tasks are played in a row, since their
prompts start alike and the server then reads that part once.

It plays the same tasks with every aid and with none. The aid "tools" gives each task
a list of its own, which the server must read anew.
"""

import argparse
import os
import shutil
import socket
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import product
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from envsuite.episode.aids.aids import read_aids
from envsuite.runs import Run, RunSettings, evaluate
from envsuite.runs.replay import replay

from .weights import quantized

MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
ENVS = ["PackageRegistry-v0", "BrowserGrid-v0"]  # most of whose level-1 tasks are one write
AGENTS = ["tools"]
TURNS = 5
START_SECONDS = 600


class OutOfTime(Exception):
    pass


@contextmanager
def served(weights: Path, threads: int, log: Path) -> Iterator[str]:
    """The base URL of a server that stops when the block ends."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command = ["llama-server", "--model", weights, "--host", "127.0.0.1", "--port", str(port)]
    command += ["--jinja", "--chat-template-file", Path(__file__).with_name("template.jinja")]
    command += ["--threads", str(threads), "--ctx-size", "8192", "--parallel", "1"]
    command += ["--flash-attn", "off", "--cache-ram", "0", "--offline", "--no-webui"]
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file) as server:
        try:
            deadline = time.monotonic() + START_SECONDS
            while not is_ready(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"the model server did not start; see {log}")
                time.sleep(1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


def is_ready(port: int) -> bool:
    with suppress(OSError), build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/health"):
        return True
    return False


def play_until(deadline: float, settings: RunSettings, out: Path) -> Run:
    """Plays at least one episode, and never cuts one short, which would favour the quick."""

    def watch(progress: dict) -> None:
        if progress["graded"] + progress["ungraded"] and time.monotonic() > deadline:
            raise OutOfTime

    with suppress(OutOfTime):
        evaluate(settings, out, concurrency=1, watch=watch)
    return Run(out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("results/smollm"))
    parser.add_argument("--model", default=MODEL, help="any SmolLM2 model")
    parser.add_argument("--quantization", default="Q8_0")
    parser.add_argument("--weights", type=Path, default=Path(".venv-models/gguf"))
    parser.add_argument("--envs", nargs="+", default=ENVS)
    parser.add_argument("--agents", nargs="+", default=AGENTS)
    parser.add_argument(
        "--aids",
        nargs="+",
        default=["all", "none"],
        help="for each run: none, all, or such as ids,errors",
    )
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    args = parser.parse_args()
    try:
        aids = {name: [] if name == "none" else list(read_aids(name)) for name in args.aids}
    except ValueError as error:
        parser.error(str(error))
    if not (shutil.which("llama-server") and shutil.which("llama-quantize")):
        sys.exit("install llama.cpp, so that llama-server and llama-quantize are on the PATH")
    if args.out.exists():
        sys.exit(f"{args.out} exists: remove it, or name another folder with --out")
    weights = quantized(args.model, args.quantization, args.weights)
    args.out.mkdir(parents=True)

    runs = list(product(args.envs, args.agents, aids))
    with served(weights, args.threads, args.out / "server.log") as url:
        params = {"temperature": 0, "max_tokens": 200}
        model = {"name": args.model, "base_url": url, "params": params, "timeout": 1800}
        started = time.monotonic()
        for number, (env, agent, aid) in enumerate(runs, 1):
            options = {"max_episode_steps": TURNS} | ({"aids": aids[aid]} if aids[aid] else {})
            name = f"{env}-{agent}" + "".join(f"+{each}" for each in aids[aid])
            settings = RunSettings(env, agent=agent, levels=[1], options=options, model=model)
            deadline = started + 60 * args.minutes * number / len(runs)
            run = play_until(deadline, settings, args.out / name)
            lines = list(run.episodes())
            failures = Counter(x["diagnosis"]["cause"] for x in lines if x["diagnosis"])
            passed = sum(bool(line["success"]) for line in lines)
            graded = sum(line["graded"] for line in lines)
            print(f"{name}: {passed} of {graded} passed; {dict(failures)}", flush=True)
            if errors := [line["error"] for line in lines if not line["graded"]]:
                sys.exit(f"an episode could not be graded: {errors[0]}")
            if differences := replay(run).differences:
                sys.exit(f"the run does not replay: {differences[0]}")


if __name__ == "__main__":
    main()
