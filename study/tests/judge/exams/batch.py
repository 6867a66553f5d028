"""Answers each line `NAME ARGUMENTS` of calls.txt with the `solution` of NAME.py."""

import importlib
import json
import sys

sys.dont_write_bytecode = True

with open("calls.txt", encoding="utf-8") as calls:
    for call in calls:
        name, arguments = call.split(" ", 1)
        solution = importlib.import_module(name).solution
        print(json.dumps(solution(*json.loads(arguments))))
