"""Check that no module of the game imports itself by any route."""

import ast
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import game


def import_graph(package):
    """Return what each module imports, inside functions and under TYPE_CHECKING too."""
    files = {
        ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): path
        for path in package.rglob("*.py")
    }
    graph = {name: set() for name in files}
    for name, path in files.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                graph[name] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                members = (f"{node.module}.{alias.name}" for alias in node.names)
                graph[name] |= {member if member in files else node.module for member in members}
    return graph


def test_the_game_has_no_import_cycle():
    graph = import_graph(Path(game.__file__).parent)
    assert "game.client.launch" in graph["game.client"]  # which is inside a function
    TopologicalSorter(graph).prepare()


def test_a_cycle_hidden_in_a_function_is_found(tmp_path):
    (package := tmp_path / "toy").mkdir()
    (package / "a.py").write_text("from toy import b")
    (package / "b.py").write_text("def late():\n    from toy.a import thing")
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph(package)).prepare()


def test_the_title_waits_for_no_game_and_no_board():
    program = (
        "import sys, game.cli; from tests.client.driver import Rig; Rig(); print(*sys.modules)"
    )
    root = Path(game.__file__).parents[1]
    loaded = set(
        subprocess.check_output([sys.executable, "-c", program], cwd=root).decode().split()
    )
    games = {f"game.rules.{mode}" for mode in ("skirmish", "conquest", "career", "duel")}
    assert "game.client.menus.title" in loaded
    assert not loaded & {*games, "game.campaign", "game.client.play.scene", "game.tiled"}
