import json
import re

import pytest

from escoba.cli import build
from escoba.cli.main import main
from escoba.site.assemble import CHECKOUT, build_site, published
from escoba.site.errors import BuildError
from escoba.site.files import read_folder, write_files
from escoba.site.output import INVENTORY
from escoba.site.packs import python_packs, unpack
from escoba.site.runtime.interpreter import SUPPLIED
from escoba.site.runtime.patches import shadowed
from escoba.site.server import compressed
from tests.hosting import copy_of_checkout, named

FIRST = {"index.html": b"one", "release-1/game.css": b"one"}
SECOND = {"index.html": b"two", "release-2/game.css": b"two"}


@pytest.fixture
def run_build(monkeypatch):
    def run_build(files, folder):
        monkeypatch.setattr(build, "site_files", lambda _site_url: files)
        return main(["build", "--out", str(folder)])

    return run_build


def test_the_site_keeps_within_its_sizes(site):
    sent = {name: len(compressed(data)) for name, data in site.items()}
    first = re.compile(r"^index|^runtime-|(library|start)\.pack|game\.css|deck-spanish|/en\.json")
    assert sent["index.html"] < 40_000
    assert sum(size for name, size in sent.items() if first.search(name)) <= 3_500_000
    assert sum(sent.values()) - sent["escoba.html"] <= 4_700_000
    assert len(site["escoba.html"]) <= 8_000_000


def test_the_same_sources_give_the_same_site(site):
    assert published(build_site(CHECKOUT), "") == site


def test_the_site_has_no_unfilled_slot_and_no_path_of_the_machine_that_built_it(site):
    ours = {name: data for name, data in site.items() if not name.startswith("runtime-")}
    for name, data in (ours | unpack(site[named(site, "start.pack")])).items():
        assert f"{CHECKOUT}/".encode() not in data, name
        if name.endswith((".html", ".js", ".css")):
            assert not re.search(rb"\{\{\w+\}\}", data), name


def test_packs_follow_from_folders_and_from_what_a_module_imports_as_it_loads(tmp_path):
    root = copy_of_checkout(tmp_path)
    late = b"def late():\n    import escoba.moon.far\n    from email import errors\n"
    added = {
        "escoba/app/core/extra.py": b"from escoba.moon import near",
        "escoba/app/kite/__init__.py": b"from escoba.moon import late",
        "escoba/app/yoyo/__init__.py": late,
        "escoba/moon/__init__.py": b"if TYPE_CHECKING:\n    from escoba.moon.far import late",
        "escoba/moon/near.py": b"def late():\n    import escoba.app.kite",
        "escoba/moon/far.py": late,
    }
    write_files(root, added)
    files, needs = python_packs(root)
    packs = {name.removesuffix(".pack"): unpack(data) for name, data in files.items()}

    assert (needs["kite"], needs["yoyo"]) == (["kite", "moon"], ["yoyo"])
    assert {"escoba/web/main.pyc", "escoba/moon/near.pyc"} <= packs["start"].keys()
    assert packs["kite"].keys() == {"escoba/app/kite/__init__.pyc"}
    # Each lazy pack has the standard library that it needs, and the start pack lacks.
    email = {"email/__init__.pyc", "email/errors.pyc"}
    assert packs["moon"].keys() == {"escoba/moon/far.pyc", *email}
    assert email <= packs["yoyo"].keys()
    assert not [path for each in packs.values() for path in each if re.search("/cli/|/site/", path)]


@pytest.mark.parametrize("path", ["python/gone.py", "pyscript/gone.py", "npm/polyscript/gone.js"])
def test_a_stand_in_that_finds_nothing_to_replace_fails_the_build(tmp_path, path):
    root = copy_of_checkout(tmp_path)
    write_files(root, {f"escoba/site/runtime/stand-ins/{path}": b""})
    with pytest.raises(BuildError, match=r"gone\.\w+ finds nothing to replace"):
        build_site(root)


def test_so_does_a_loader_that_no_longer_uses_what_is_supplied_to_it():
    with pytest.raises(BuildError, match=r"WebAssembly of supply\.js finds nothing to replace"):
        shadowed(b"WebAssembly.instantiate(await fetch(url))", "supply.js", SUPPLIED)


@pytest.mark.parametrize(
    ("statement", "cause"),
    [("from asyncio import open_connection", "cannot import"), ("import bz2", "needs _bz2")],
)
def test_an_import_that_the_browser_lacks_fails_the_build(tmp_path, statement, cause):
    root = copy_of_checkout(tmp_path)
    (root / "escoba/extra.py").write_text(statement)
    with pytest.raises(BuildError, match=rf"escoba/extra\.py, line 1, `{statement}`.*{cause}"):
        python_packs(root)


def test_the_notices_cover_what_the_site_bundles(site):
    notices = site["NOTICES.txt"].decode()
    source_map = next((CHECKOUT / "node_modules/@pyscript/core/dist").glob("core-*.js.map"))
    sources = " ".join(json.loads(source_map.read_bytes())["sources"])
    bundled = set(re.findall(r"node_modules/((?:@[\w-]+/)?[\w-]+)", sources))
    assert "polyscript" in bundled
    assert [name for name in bundled if f"\n{name} " not in notices] == []
    for licence in ("Mozilla Public License", "Apache License", "PYTHON SOFTWARE FOUNDATION"):
        assert licence in notices


def test_a_build_replaces_the_one_before_and_nothing_else(run_build, tmp_path):
    theirs = {"CNAME": b"theirs", "release-notes/1.txt": b"theirs"}
    write_files(tmp_path, theirs)
    assert run_build(FIRST, tmp_path) == run_build(SECOND, tmp_path) == 0
    assert read_folder(tmp_path) == theirs | SECOND
    assert not (tmp_path / "release-1").exists()


@pytest.mark.parametrize("obstacle", ["index.html", "release-1", "index.html/page"])
def test_a_build_refuses_to_overwrite_what_it_did_not_write(run_build, tmp_path, capsys, obstacle):
    write_files(tmp_path, {obstacle: b"theirs"})
    assert run_build(FIRST, tmp_path) == 2
    assert "is not from an earlier build" in capsys.readouterr().err
    assert read_folder(tmp_path) == {obstacle: b"theirs"}


def test_an_inventory_cannot_reach_outside_its_folder(run_build, tmp_path):
    write_files(tmp_path, {"precious": b"", f"out/{INVENTORY}": b"../precious\n\n.\n"})
    assert run_build(FIRST, tmp_path / "out") == 0
    assert (tmp_path / "precious").exists()


def test_the_folder_cannot_be_a_file(run_build, tmp_path, capsys):
    (tmp_path / "file").touch()
    assert run_build(FIRST, tmp_path / "file") == 2
    assert capsys.readouterr().err == f"escoba: {tmp_path / 'file'} is not a folder\n"


@pytest.mark.parametrize(
    "typed", ["https://a.example/cards", " https://a.example/cards/index.html?lang=es#top "]
)
def test_the_public_address_reaches_the_preview_and_the_single_file(tmp_path, typed):
    file = tmp_path / "stick" / "game.html"
    arguments = ["--out", str(tmp_path / "site"), "--single-file", str(file), "--site-url", typed]
    assert main(["build", *arguments]) == 0
    written = read_folder(tmp_path / "site")
    assert b'"og:image" content="https://a.example/cards/preview.jpg"' in written["index.html"]
    assert "preview.jpg" in written
    assert file.read_bytes() == written["escoba.html"]
    assert b'"siteUrl":"https://a.example/cards/"' in file.read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "needs --out DIR or --single-file FILE"),
        (["--single-file", "."], "'.' is a folder"),
        (["--single-file", ""], "'' is a folder"),
        (["--out", "x", "--site-url", "a.example"], "starts with https://"),
        (["--out", "x", "--site-url", "http://["], "starts with https://"),
    ],
)
def test_bad_arguments_are_named_before_anything_is_built(capsys, arguments, cause):
    assert main(["build", *arguments]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_missing_node_is_named(tmp_path, monkeypatch):
    (tmp_path / "package.json").write_bytes((CHECKOUT / "package.json").read_bytes())
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match="needs Node 20 or later, and npm is not on PATH"):
        build_site(tmp_path)
