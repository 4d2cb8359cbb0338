"""These run `agehama` and `agehama-generate`, which must be on the path."""

import subprocess

import numpy as np
import pytest
import torch

from agehama_train import katago_file
from agehama_train.data import Positions, to_batch
from agehama_train.losses import losses, total
from agehama_train.model import Model
from agehama_train.train import Plan, Trainer


def generate(folder, teacher, games):
    subprocess.run(["agehama-generate", folder, "--teacher", teacher, "--games", str(games)], check=True)
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    torch.manual_seed(0)
    model, path = Model(3, 32), tmp_path_factory.mktemp("teacher") / "teacher.bin.gz"
    for parameter in model.parameters():
        parameter.data += 0.02 * torch.randn_like(parameter)
    katago_file.save(model, "teacher", path)
    return path


@pytest.fixture(scope="module")
def data(tmp_path_factory, teacher):
    folder = tmp_path_factory.mktemp("data")
    generate(folder, teacher, 8)
    return folder


def plan(data, run, **changes):
    return Plan(data, run, **{"steps": 6, "blocks": 3, "channels": 32, "points": 500, **changes})


def test_generating_resumes_exactly(tmp_path, teacher, data):
    generate(tmp_path, teacher, 3)
    assert generate(tmp_path, teacher, 8) == generate(data, teacher, 8)


def test_the_labels_are_what_pytorch_makes_of_the_teachers_file(teacher, data):
    """The generator turned each position one of eight ways, so one of them must fit."""
    model, records = katago_file.load(teacher), Positions(data).files[9][0]
    for record in records[:: len(records) // 10]:
        batches = [to_batch(np.array([record]), 9, np.array([symmetry])) for symmetry in range(8)]
        fits = [losses(model(batch.spatial, batch.overall), batch) for batch in batches]
        assert min(fit["policy"] + fit["ownership"] for fit in fits) < 1e-3


def test_a_file_holds_all_that_there_is_to_resume_from(tmp_path, teacher):
    katago_file.save(katago_file.load(teacher), "teacher", tmp_path / "again.bin.gz")
    assert (tmp_path / "again.bin.gz").read_bytes() == teacher.read_bytes()


def test_added_blocks_change_nothing_at_first(tmp_path, teacher, data):
    batch, grown = (
        Positions(data).validation(9),
        Trainer(plan(data, tmp_path, start_from=teacher, blocks=5)).model,
    )
    assert len(grown.blocks) == 5
    before = katago_file.load(teacher)(batch.spatial, batch.overall)
    assert all(map(torch.equal, grown(batch.spatial, batch.overall), before))


def test_training_resumes_exactly(tmp_path, data):
    Trainer(plan(data, tmp_path / "whole")).train()
    Trainer(plan(data, tmp_path / "pieces")).train(until=3)
    Trainer(plan(data, tmp_path / "pieces")).train()
    assert len({(tmp_path / run / "network.bin.gz").read_bytes() for run in ("whole", "pieces")}) == 1


def test_training_lowers_the_loss(tmp_path, data):
    trainer, batch = (
        Trainer(plan(data, tmp_path, steps=150, learning_rate=0.01)),
        Positions(data).validation(9),
    )
    before = total(trainer.losses(batch))
    trainer.train()
    assert total(trainer.losses(batch)) < before / 2
