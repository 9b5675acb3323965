"""Code and commands written for the release are still accepted. Later releases may only add."""

import csv
import re
import runpy
import sys

import pytest
from release.pinned import FIRST, parameters, results, run

import domino_widgets as dw

PUBLIC = results("interface")


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Run `domino-widgets` in an empty folder, and return what it printed. It must succeed."""
    monkeypatch.chdir(tmp_path)

    def command(line):
        words = [word.replace("{files}", str(FIRST)) for word in line.split()]
        monkeypatch.setattr(sys, "argv", ["domino-widgets", *words])
        with pytest.raises(SystemExit) as ended:
            runpy.run_module("domino_widgets", run_name="__main__")
        assert not ended.value.code
        return capsys.readouterr().out

    return command


def test_no_name_or_topic_is_gone():
    assert set(PUBLIC["names"]) <= set(dw.__all__)
    assert set(PUBLIC["topics"]) <= set(dw.topics())


@pytest.mark.parametrize("code", PUBLIC["signatures"])
def test_a_call_means_what_it_meant(code):
    was, now = PUBLIC["signatures"][code], parameters(run(code))
    assert now["positional"][: len(was["positional"])] == was["positional"]
    assert set(was["by_name"]) <= set(now["by_name"])
    assert set(now["required"]) <= set(was["required"])
    assert was["defaults"].items() <= now["defaults"].items()
    assert now["takes_options"] >= was["takes_options"]


@pytest.mark.parametrize("code", PUBLIC["attributes"])
def test_no_attribute_is_gone(code):
    value = run(code)
    assert [name for name in PUBLIC["attributes"][code] if not hasattr(value, name)] == []


@pytest.mark.parametrize("code", PUBLIC["keys"])
def test_no_column_is_gone(code):
    assert set(PUBLIC["keys"][code]) <= set(run(code))


@pytest.mark.parametrize("code", PUBLIC["traits"])
def test_traits_can_still_be_observed_and_set(code):
    traits, was = run(code).traits(), PUBLIC["traits"][code]
    assert set(was["observed"]) <= set(traits)
    assert [name for name in was["set"] if traits[name].read_only] == []


@pytest.mark.parametrize("name", PUBLIC["errors"])
def test_errors_are_caught_as_they_were(name):
    assert issubclass(getattr(dw, name), run(PUBLIC["errors"][name]))


@pytest.mark.parametrize("line", PUBLIC["help"])
def test_no_subcommand_or_flag_is_gone(command, line):
    assert set(PUBLIC["help"][line]) <= set(re.findall(r"[\w-]+", command(line)))


@pytest.mark.parametrize("line", PUBLIC["commands"])
def test_a_command_writes_the_file_that_it_wrote(command, tmp_path, line):
    command(line)
    assert (tmp_path / PUBLIC["commands"][line]).stat().st_size


def test_the_gradebook_command_writes_the_same_marks(command, tmp_path):
    command(PUBLIC["marking"]["command"])
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=";"))
    for row, was in zip(rows, PUBLIC["marking"]["rows"], strict=True):
        assert was.items() <= row.items()
