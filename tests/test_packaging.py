"""A clone that was never set up can be installed, and the install works without the clone."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from urllib.request import ProxyHandler, build_opener

import pytest

from tools.paths import CACHE, ROOT
from tools.site import build_site

SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, **options):
    words = [str(part) for part in command]
    return subprocess.check_output(words, encoding="utf-8", **options)


def untouched_clone(folder):
    """Return a new repository of the files as they are now, committed or not, with no set-up."""
    clone = folder / "clone"
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run("git", "init", "-q", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", *author, "-c", "commit.gpgsign=false", "commit", "-qm", "Test", cwd=clone)
    return clone


def cache_without_downloads(folder):
    """Return a cache that has only the compiled runtime, which is slow to make."""
    cache = folder / "cache"
    for step in ("bytecode", "packed", "stdlib"):
        for made in CACHE.glob(f"{step}-*"):
            shutil.copytree(made, cache / made.name)
    return cache


def install(route, clone, folder):
    """Install into a new environment, and return the folder of its scripts."""
    venv.create(folder / "venv", symlinks=os.name != "nt")
    scripts = folder / "venv" / SCRIPTS
    cache = cache_without_downloads(folder) if route == "folder" else CACHE

    def pip(*arguments):
        python = shutil.which("python", path=scripts)
        # Python would cache the build hook's own bytecode in the clone, before the hook can run.
        env = os.environ | {"SIXFOLD_CACHE": str(cache), "PYTHONDONTWRITEBYTECODE": "1"}
        if route == "git URL":
            env["PYTHONSAFEPATH"] = "1"  # This is how pipx runs pip.
        run(sys.executable, "-m", "pip", "--python", python, *arguments, cwd=clone, env=env)

    if route == "wheel":
        pip("wheel", "--no-deps", "--wheel-dir", folder, ".")
        (source,) = folder.glob("sixfold-*.whl")
    else:
        source = "." if route == "folder" else f"git+{clone.as_uri()}"
    pip("install", "--no-compile", source)
    return scripts


def check_the_readmes_commands(scripts, folder):
    lines = re.findall(r"^(?:.*\| )?sixfold \w.*", (ROOT / "README.md").read_text("utf-8"), re.M)
    commands = {re.search(r"sixfold (\w+)", line)[1]: line for line in lines}
    assert commands.keys() == {"serve", "site", "roll", "odds", "game", "table"}
    # Nothing else is on the path, so none of them can be using Node.
    elsewhere = {"cwd": folder, "env": os.environ | {"PATH": str(scripts)}}
    said = {
        name: run(shutil.which("sh"), "-c", line, **elsewhere)
        for name, line in commands.items()
        if name != "serve"
    }
    assert re.fullmatch(r"4d6kh3: .* = \d+\n", said["roll"])
    assert "7/12" in said["odds"]
    assert json.loads((folder / "mine.json").read_text("utf-8"))["checks"]
    assert re.fullmatch(r"Loot .*: (Rope|Oar)\n", said["table"])
    check_the_site_and_its_server(folder / "public", scripts, elsewhere)


def check_the_examples(scripts, folder):
    def example(name, said=""):
        script = shutil.copy(ROOT / "docs" / "examples" / name, folder)
        command = [shutil.which("python", path=scripts), "-I", "-X", "utf8", script]
        return subprocess.check_output(command, input=said, cwd=folder, encoding="utf-8")

    said = "tam: attack with a ladle\nines: dance\nguest: check\nines: status\n"
    attack, refusal, status = example("chat_bot.py", said).splitlines()
    assert attack.startswith("Brother Tam: Attack on Bog wyrm. with a ladle.")
    assert "no move “dance”" in refusal
    # Any attack either costs someone LE or waits for an answer, so a fresh start would differ.
    assert status != "Ines Okoro 6 LE, Brother Tam 6 LE, Bog wyrm 8 LE"
    assert example("chat_bot.py", "tam: status\n").strip() == status

    fights = example("fights.py")
    wins = int(re.search(r"in (\d+) of 1000 fights", fights)[1])
    assert abs(wins / 1000 - 47 / 72) < 0.045 and "Danger says 47/72" in fights


def check_the_site_and_its_server(site, scripts, elsewhere):
    listed = re.findall(r'"([^"]+)":"[0-9a-f]{64}"', (site / "sw.js").read_text("utf-8"))
    written = [path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()]
    assert sorted([*listed, "sw.js"]) == sorted(written)

    command = [shutil.which("sixfold", path=scripts), "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            port = re.search(r"http://localhost:(\d+)/", server.stdout.readline())[1]
            (wasm,) = [path for path in written if path.endswith(".wasm.xz")]
            (script,) = [path for path in written if path.endswith(".asm.mjs")]
            opener = build_opener(ProxyHandler({}))
            for url, path, kind in [
                ("", "index.html", "text/html"),
                (script, script, "text/javascript"),
                (wasm, wasm, "application/x-xz"),
            ]:
                with opener.open(f"http://127.0.0.1:{port}/{url}") as response:
                    assert response.headers["Content-Type"] == kind
                    assert response.read() == (site / path).read_bytes()
        finally:
            server.terminate()


@pytest.mark.parametrize("route", ["folder", "wheel", "git URL"])
def test_an_untouched_clone_installs_and_the_readmes_commands_work_without_it(route, tmp_path):
    clone = untouched_clone(tmp_path)
    scripts = install(route, clone, tmp_path)
    assert run("git", "status", "--porcelain", "--ignored", cwd=clone) == ""
    clone.rename(tmp_path / "moved")
    check_the_readmes_commands(scripts, tmp_path)
    # The examples are checked in this test, since an install is slow and workers share no fixture.
    if route == "wheel":
        check_the_examples(scripts, tmp_path)


def test_a_build_never_replaces_a_folder_that_holds_other_files(tmp_path):
    (tmp_path / "notes.txt").write_text("Mine")
    with pytest.raises(SystemExit, match="not a Sixfold site"):
        build_site(tmp_path)
    assert (tmp_path / "notes.txt").read_text() == "Mine"
