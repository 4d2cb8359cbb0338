"""These need `agehama-label` on the path, and the library `libagehama_games.so` beside it."""

import shutil
import subprocess
import time
from pathlib import Path

import pytest
import torch

from agehama_distil import mend, reading, writing
from agehama_distil.labels import WEIGHTS, losses
from agehama_distil.student import Shape
from agehama_distil.train import Plan, Trainer

SHAPE = Shape("rg af", channels=32, middle=32)
EMBEDDED = Path(__file__).parents[3] / "core/network/agehama.bin.gz"
torch.set_num_threads(1)


def label(network, folder, size, positions, *more):
    options = ["--size", str(size), "--positions", str(positions), *more]
    return subprocess.run(
        ["agehama-label", network, folder, *options], check=True, capture_output=True
    ).stdout


def distance(network, path, size):
    positions = mend.read_positions(path, size)
    with torch.no_grad():
        found = losses(positions, *reading.load(network)(positions.planes, positions.overall))
    return dict(zip(WEIGHTS, found.tolist(), strict=True))


@pytest.fixture(scope="module")
def network(tmp_path_factory):
    torch.manual_seed(0)
    model, path = SHAPE.build(), tmp_path_factory.mktemp("network") / "network.bin.gz"
    for parameter in model.parameters():
        parameter.data += 0.03 * torch.randn_like(parameter)
    # The library shrinks its scores by the chance of no result, which a trained network seldom sees.
    model.heads.value.value.bias.data[2] = -20
    writing.save(model, "small", path)
    return path


@pytest.fixture(scope="module")
def labels(tmp_path_factory, network):
    folder = tmp_path_factory.mktemp("labels")
    label(network, folder, 7, 200)
    label(network, folder, 3, 200, "--descents", "200")
    return folder


def mending(run, network, labels, steps):
    return mend.Mending(run, network, labels, "small", steps, learning_rate=0.01, probes=3)


def test_a_file_is_read_as_it_was_written(tmp_path, network):
    writing.save(reading.load(network), "small", tmp_path / "again.bin.gz")
    assert (tmp_path / "again.bin.gz").read_bytes() == network.read_bytes()


def test_pytorch_and_the_library_make_the_same_of_a_file(network, labels):
    found = distance(network, labels / "7-kept-1.bin", 7)
    assert max(found[name] for name in ("policy", "ownership", "lead", "mean", "stdev")) < 0.005


def test_a_survey_finds_the_known_scores_of_three_by_three(tmp_path):
    words = label(EMBEDDED, tmp_path, 3, 1, "--descents", "5000").decode().split()
    scores = [float(words[words.index(point) + 1]) for point in ("B2", "B1", "A1")]
    assert scores == pytest.approx([9, 3, -9], abs=1.5)


def test_mending_learns_the_survey_and_keeps_the_rest(tmp_path, network, labels):
    mend.mend(mending(tmp_path, network, labels, 120))
    mended, surveyed = tmp_path / "network.bin.gz", labels / "3-surveyed-1.bin"
    assert distance(mended, surveyed, 3)["lead"] < 0.8 * distance(network, surveyed, 3)["lead"]
    assert distance(mended, labels / "7-kept-1.bin", 7)["policy"] < 0.05


def test_mending_resumes_exactly(tmp_path, network, labels, monkeypatch):
    mend.mend(mending(tmp_path / "whole", network, labels, 6))
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(mend, "REPORT_STEPS", 3)
        patch.setattr(mend.writing, "save", lambda *_: 1 / 0)
        mend.mend(mending(tmp_path / "pieces", network, labels, 6))
    mend.mend(mending(tmp_path / "pieces", network, labels, 6))
    assert len({(tmp_path / run / "network.bin.gz").read_bytes() for run in ("whole", "pieces")}) == 1


def test_distilling_plays_learns_and_writes_a_network_that_the_library_runs(tmp_path, network):
    library = Path(shutil.which("agehama-label")).with_name("libagehama_games.so")
    small = {"batch": 8, "capacity": 20_000, "games_divisor": 128, "device": "cpu", "start_from": network}
    trainer = Trainer(Plan(network, library, tmp_path, SHAPE, seconds=1, **small), compiles=False)
    assert torch.equal(trainer.student.stem.spatial.weight, reading.load(network).stem.spatial.weight)
    before = trainer.optimiser.weights.clone()
    # The schedule goes by the clock, which here ticks once for each look at it.
    ticks = iter(range(1000))
    trainer.began = 0
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "monotonic", lambda: next(ticks) / 10)
        trainer.train()
    assert trainer.steps >= 5 and not torch.equal(trainer.optimiser.weights, before)
    label(tmp_path / "network.bin.gz", tmp_path, 9, 5)
    assert distance(tmp_path / "network.bin.gz", tmp_path / "9-kept-1.bin", 9)["policy"] < 0.005
