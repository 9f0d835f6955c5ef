"""Calls Hermes's own modules for the tests: one JSON request a line in, one reply a line out.

Hermes is imported once. Each test is served by a fork, so none inherits another's caches.
"""

import json
import os
import pkgutil
import sys
import time
import traceback

# Hermes prints as it works, so the replies keep the real stdout to themselves.
replies = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)

import cron.jobs
import cron.scheduler
import hermes_state
from agent import prompt_builder
from hermes_cli import config, profiles, write_approval_commands
from tools import memory_tool, skill_manager_tool, skills_tool
from tools.registry import registry


def tool(name, arguments):
    """A call as Hermes's agent would make it."""
    extra = {"store": memory_tool.load_on_disk_store()} if name == "memory" else {}
    skills_tool._SKILLS_CACHE.clear()  # It would hold a listing for 30 seconds.
    return json.loads(registry.dispatch(name, arguments, **extra))


def slash(subsystem, *words):
    """/memory or /skills."""
    store = memory_tool.load_on_disk_store()
    return write_approval_commands.handle_pending_subcommand(subsystem, list(words), memory_store=store)


def memory(target):
    store = memory_tool.load_on_disk_store()
    return {
        "entries": store._entries_for(target),
        "chars": store._char_count(target),
        "limit": store._char_limit(target),
        "block": store.format_for_system_prompt(target),
        "drift": store._detect_external_drift(target) is not None,
    }


def memory_within(limit, arguments):
    store = memory_tool.MemoryStore(limit, limit)
    store.load_from_disk()
    return json.loads(memory_tool.memory_tool(store=store, **arguments))


def profile_list():
    return [{"name": each.name, "model": each.model} for each in profiles.list_profiles()]


def keep_writing(kind, stop_file):
    """Writes until that file exists. Returns how many writes there were."""
    if kind == "messages":
        db = hermes_state.SessionDB()
        db.create_session("busy", "cli")
    count = 0
    while not os.path.exists(stop_file):
        if kind == "messages":
            db.append_message("busy", "user", f"Sighting {count} of the quokka")
        else:
            reply = tool("memory", {"action": "add", "target": "memory", "content": f"Hermes {count}"})
            assert reply["success"], reply
            tool("skill_view", {"name": "busy"})
        count += 1
        time.sleep(0.005)
    if kind == "messages":
        db.close()
    return count


def reply(**fields):
    print(json.dumps(fields, default=str), file=replies, flush=True)


def serve():
    """Returns True if another test follows."""
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        if name == "restart":
            return True
        try:
            function = pkgutil.resolve_name(name) if ":" in name else globals()[name]
            reply(value=function(*arguments))
        except (Exception, SystemExit):
            reply(error=traceback.format_exc())
    return False


while True:
    child = os.fork()
    if child == 0:
        os._exit(0 if serve() else 1)
    if os.waitpid(child, 0)[1] != 0:
        break
    reply(value=None)
