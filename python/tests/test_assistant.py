"""Drives 'espalier mcp' with the official Python client."""

import asyncio
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest
from espalier import Folder
from mcp import Client, Implementation, StdioServerParameters

COMMAND = str(Path(sys.executable).with_name("espalier"))
DEFINITION = '=A "small" bird of the garden, <b>für</b> alle.'


async def assist(mode: str) -> list[dict[str, Any]]:
    """Suggests to define the first bird, and to reject the next two."""
    server = StdioServerParameters(command=COMMAND, args=["mcp"])
    async with Client(server, mode=mode, client_info=Implementation(name="helper", version="1")) as client:

        async def call(tool: str, **arguments: object) -> Any:
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result.content
            return result.structured_content

        assert {tool.name for tool in (await client.list_tools()).tools} == {"missing_terms", "evidence", "place_terms", "suggest"}
        birds = (await call("missing_terms", under="bird", limit=3))["terms"]
        passages = (await call("evidence", about=birds[0]["id"]))["facts"][0]["passages"]
        assert passages[0]["sentence"] == birds[0]["sentence"]
        assert (await call("place_terms", terms=[{"term": "birds"}]))["placements"][0]["same_as"]["label"] == "bird"
        assert (await client.call_tool("evidence", {"about": "f404"})).is_error
        suggestions = [{"id": birds[0]["id"], "decision": "accept", "definition": DEFINITION, "reason": "It is one."}]
        suggestions += [{"id": bird["id"], "decision": "reject", "reason": "It is not."} for bird in birds[1:]]
        await call("suggest", suggestions=suggestions)
    return birds


def suggestions(*arguments: str) -> str:
    return subprocess.check_output([COMMAND, "suggestions", *arguments], encoding="utf-8")


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_suggestions_count_once_a_person_confirms_them(folder: Folder, mode: str) -> None:
    module = Path(folder.path, "additions.ttl")
    before = module.read_bytes()
    birds = asyncio.run(assist(mode))
    assert module.read_bytes() == before and not any(fact["decision"] for fact in folder.facts())

    def decisions() -> list[str]:
        by_id = {fact["id"]: fact["decision"] for fact in folder.facts()}
        return [by_id[bird["id"]] for bird in birds]

    listed = suggestions()
    assert DEFINITION in listed and listed.count("helper, ") == 3 and suggestions("--from", "another") == "No suggestion waits.\n"
    first, second, _ = re.findall(r"^s\w+", listed, re.MULTILINE)
    suggestions("--confirm", first)
    assert decisions() == ["accept", "", ""] and "<b>für</b> alle." in module.read_text(encoding="utf-8")
    assert next(term for term in folder.terms() if term["id"] == birds[0]["id"])["definition"] == DEFINITION
    suggestions("--dismiss", second)
    suggestions("--confirm", "--all")
    assert decisions() == ["accept", "", "reject"] and suggestions() == "No suggestion waits.\n"
