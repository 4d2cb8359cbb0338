"""The games that the crate in `games` keeps going, and the positions that come of them."""

import ctypes
from concurrent.futures import Future, ThreadPoolExecutor
from ctypes import c_size_t, c_uint64, c_void_p
from pathlib import Path

import torch

from .fusing import Shapes, compiling, recorded
from .labels import Positions, answers, label
from .model import GLOBAL_FEATURES, Model
from .replay import Replay

TICKS_A_LABEL = 3  # Odd, so that both sides' positions are labelled.


class Library:
    def __init__(self, path: Path) -> None:
        self.calls = ctypes.CDLL(str(path.resolve()))
        self.calls.hall_new.argtypes = [c_size_t, c_size_t, c_uint64]
        self.calls.hall_new.restype = c_void_p
        self.calls.hall_advance.argtypes = [c_void_p] * 2
        self.calls.hall_show.argtypes = [c_void_p] * 3
        self.workers = ThreadPoolExecutor(16)


class Hall:
    """Games of one size. The processor moves them on while the GPU does something else."""

    def __init__(self, library: Library, games: int, seed: int, replay: Replay) -> None:
        self.library, self.replay, self.games, self.ticks = library, replay, games, 0
        size, self.device = replay.size, replay.device
        self.is_gpu = self.device.type == "cuda"
        self.handle = library.calls.hall_new(size, games, seed)
        self.host = (
            torch.zeros(games, size, size, dtype=torch.int32, pin_memory=self.is_gpu),
            torch.zeros(games, GLOBAL_FEATURES, pin_memory=self.is_gpu),
            torch.zeros(games, 2 * size * size + 2, pin_memory=self.is_gpu),
        )
        self.planes, self.overall, self.answers = (torch.zeros_like(x, device=self.device) for x in self.host)
        self.moving: Future[None] = library.workers.submit(self._show)
        self._upload()

    def prepare_teacher(self, teacher: Model, shapes: Shapes | None) -> None:
        def ask() -> None:
            outputs = teacher(self.planes, self.overall, torch.float16 if self.is_gpu else torch.float32)
            positions = Positions(*label(self.planes, self.overall, *outputs))
            self.replay.add(positions)
            self.answers.copy_(answers(positions))

        with compiling(shapes), torch.no_grad():
            self.ask_teacher = recorded(ask, self.device)
        self.replay.clear()

    def prepare_student(self, student: Model, shapes: Shapes | None) -> None:
        def ask() -> None:
            # With gradients on, the functions that were compiled for training serve here too.
            outputs = student(self.planes, self.overall, torch.bfloat16 if self.is_gpu else torch.float32)
            with compiling(None), torch.no_grad():
                self.answers.copy_(answers(Positions(*label(self.planes, self.overall, *outputs))))

        with compiling(shapes):
            self.ask_student = recorded(ask, self.device)

    def tick(self, student_plays: bool) -> None:
        """The student's moves between the labelled positions make those less alike, at little cost."""
        self._upload()
        self.ticks += 1
        if student_plays and self.ticks % TICKS_A_LABEL:
            self.ask_student()
        else:
            self.ask_teacher()
            self.replay.added += self.games
        self.host[2].copy_(self.answers, non_blocking=True)
        answered = (
            torch.cuda.current_stream().record_event(torch.cuda.Event(blocking=True)) if self.is_gpu else None
        )
        self.moving = self.library.workers.submit(self._advance, answered)

    def _upload(self) -> None:
        self.moving.result()
        self.planes.copy_(self.host[0], non_blocking=True)
        self.overall.copy_(self.host[1], non_blocking=True)

    def _advance(self, answered: torch.cuda.Event | None) -> None:
        if answered is not None:
            answered.synchronize()
        self.library.calls.hall_advance(self.handle, self.host[2].data_ptr())
        self._show()

    def _show(self) -> None:
        self.library.calls.hall_show(self.handle, self.host[0].data_ptr(), self.host[1].data_ptr())
