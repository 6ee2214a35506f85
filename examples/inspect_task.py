"""inspect eval examples/inspect_task.py --model PROVIDER/NAME"""

from inspect_ai import task

from envsuite.adapters.inspect import tasks


@task
def lending(count=20, trials=4):
    return tasks("ToolLibrary-v0", count=count, trials=trials, difficulty=2)
