"""Playing, labelling and learning, in turns on one device, until the time is up."""

import random
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch

from . import reading, writing
from .fusing import Shapes, compiling, recorded
from .games import Hall, Library
from .labels import WEIGHTS, losses
from .optimiser import Optimiser
from .replay import Replay
from .student import Shape

# Each step has a batch of 19x19 and a smaller one of another size, which is drawn by these weights.
OTHER_SIZES = {5: 2, 6: 1, 7: 5, 8: 2, 9: 40, 10: 4, 11: 6, 12: 4, 13: 24, 14: 2, 15: 4, 16: 2, 17: 3, 18: 1}
OTHER_POINTS = 0.28  # Times those of the 19x19 batch.
OTHER_WEIGHT = 0.3
GAMES_AT_ONCE = {19: 1024, 9: 1024, 13: 512, 7: 256, 11: 256}
FEW_GAMES = 128
WARM_UP_STEPS = 400
STUDENT_PLAYS_FROM_STEP = 2500
DECAY_FROM = 0.25  # Of the time.
LABELLING_UNTIL = 0.93
REPORT_SECONDS = 30


@dataclass(frozen=True)
class Plan:
    teacher: Path
    library: Path
    run: Path
    shape: Shape
    seconds: float  # From the start of the process, compiling included.
    name: str = "agehama"
    start_from: Path | None = None  # A network of this shape.
    batch: int = 384
    learning_rate: float = 1.1e-3
    weight_decay: float = 0.1
    reuse: float = 7
    capacity: int = 5_000_000
    games_divisor: int = 1  # For trying the program on a small machine.
    seed: int = 1
    device: str = "cuda"


class Trainer:
    def __init__(self, plan: Plan, compiles: bool = True) -> None:
        self.plan, self.began = plan, time.monotonic()
        self.device = torch.device(plan.device)
        self.is_gpu = self.device.type == "cuda"
        if self.is_gpu:
            torch.cuda.set_stream(torch.cuda.Stream())  # Graphs cannot be recorded on the default one.
        torch.manual_seed(plan.seed)
        self.teacher = reading.load(plan.teacher).to(self.device).requires_grad_(False)
        self.student = plan.shape.build().to(self.device)
        if plan.start_from:
            self.student.load_state_dict(reading.load(plan.start_from).state_dict())
        self.optimiser = Optimiser(self.student, plan.weight_decay)
        self.checkpoint = plan.run / "checkpoint.pt"
        self.steps, self.progress = 0, 0.0
        self.totals = {size: torch.zeros(len(WEIGHTS) + 1, device=self.device) for size in (19, *OTHER_SIZES)}
        self.weights = torch.tensor(list(WEIGHTS.values()), device=self.device)
        self.halls: dict[int, Hall] = {}
        self.lessons: dict[int, Callable[[], None]] = {}
        library = Library(plan.library)
        for size in (19, 13, *(size for size in OTHER_SIZES if size != 13)):
            self.prepare(size, library, compiles)
            print(f"{size}x{size} is ready after {time.monotonic() - self.began:.0f} s", flush=True)
        self.step = recorded(self.optimiser.step, self.device)
        self.optimiser.forget()
        if self.checkpoint.exists():
            state = torch.load(self.checkpoint, map_location=self.device)
            self.optimiser.weights.copy_(state["weights"])
            self.steps, self.progress = state["steps"], state["progress"]

    def batch(self, size: int) -> int:
        return (
            min(self.plan.batch, int(self.plan.batch * OTHER_POINTS * 361 / size**2))
            if size < 19
            else self.plan.batch
        )

    def prepare(self, size: int, library: Library, compiles: bool) -> None:
        plan = self.plan
        torch.backends.cudnn.benchmark = size in (9, 13, 19)
        games = GAMES_AT_ONCE.get(size, FEW_GAMES) // plan.games_divisor
        share = OTHER_SIZES[size] / sum(OTHER_SIZES.values()) if size < 19 else 1
        replay = Replay(size, int(plan.capacity * share), games * size**2, self.device)
        hall = self.halls[size] = Hall(library, games, plan.seed, replay)
        flexible = Shapes.ANY if compiles else None
        shapes = Shapes.FIXED if compiles and size == 19 else flexible

        def learn() -> None:
            positions = replay.draw(self.batch(size))
            precision = torch.bfloat16 if self.is_gpu else torch.float32
            parts = losses(positions, *self.student(positions.planes, positions.overall, precision))
            self.optimiser.accumulate(
                (parts * self.weights).sum() * (OTHER_WEIGHT if size < 19 else 1 - OTHER_WEIGHT)
            )
            self.totals[size][:-1] += parts.detach()
            self.totals[size][-1:] += 1

        hall.prepare_teacher(self.teacher, shapes)
        with compiling(shapes):
            self.lessons[size] = recorded(learn, self.device)
        hall.prepare_student(self.student, flexible)
        self.totals[size].zero_()

    def train(self) -> None:
        plan, chance = self.plan, random.Random(self.plan.seed)
        for _ in range(20):
            for hall in self.halls.values():
                hall.tick(student_plays=False)
        first_step, first_progress, start = self.steps, self.progress, time.monotonic()
        seconds, reported = self.began + plan.seconds - start, start
        if seconds <= 0:
            raise TimeoutError("getting ready took all of the time")
        queued: deque[torch.cuda.Event] = deque()
        while self.progress < 1:
            for size in (19, *chance.choices(list(OTHER_SIZES), list(OTHER_SIZES.values()))):
                self.lessons[size]()
                self.halls[size].replay.drawn += self.batch(size)
            share = min(
                1, (self.steps - first_step + 1) / WARM_UP_STEPS, (1 - self.progress) / (1 - DECAY_FROM)
            )
            self.optimiser.rate.fill_(share * plan.learning_rate)
            self.step()
            self.steps += 1
            if self.progress < LABELLING_UNTIL:
                self.play()
            if self.is_gpu:
                queued.append(torch.cuda.current_stream().record_event())
                if len(queued) > 1:
                    queued.popleft().synchronize()
            now = time.monotonic()
            self.progress = first_progress + (1 - first_progress) * (now - start) / seconds
            if now - reported > REPORT_SECONDS:
                reported = now
                self.report()
                self.save_checkpoint()
        self.report()
        self.save_checkpoint()
        writing.save(self.student, plan.name, plan.run / "network.bin.gz", effort=6)

    def play(self) -> None:
        """Ticks each hall that is ready and owes labels. Each is one game ahead of what was drawn."""
        for hall in self.halls.values():
            replay = hall.replay
            if hall.moving.done() and replay.added < replay.drawn / self.plan.reuse + replay.least_window:
                hall.tick(self.steps >= STUDENT_PLAYS_FROM_STEP)

    def report(self) -> None:
        replays = [hall.replay for hall in self.halls.values()]
        labels, samples = sum(replay.added for replay in replays), sum(replay.drawn for replay in replays)
        line = (
            f"{self.progress:.3f} step {self.steps} labels {labels / 1e6:.2f}M samples {samples / 1e6:.2f}M"
        )
        for size in (19, 9):
            *sums, count = self.totals[size].tolist()
            self.totals[size].zero_()
            means = (
                f"{name} {total / max(count, 1):.4g}"
                for name, total in zip(list(WEIGHTS)[:5], sums, strict=False)
            )
            line += f" | {size}: {' '.join(means)}"
        print(f"{line} | gradient {self.optimiser.usual_length:.3g}", flush=True)

    def save_checkpoint(self) -> None:
        self.plan.run.mkdir(parents=True, exist_ok=True)
        partial = self.checkpoint.with_suffix(".partial")
        torch.save(
            {"weights": self.optimiser.weights, "steps": self.steps, "progress": self.progress}, partial
        )
        partial.replace(self.checkpoint)
