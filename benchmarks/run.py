#!/usr/bin/env python3
"""Times stratir's tools beside MLIR 22's, and prints the tables of docs/performance.md.

It needs a release build, GNU time, and mlir-opt-22 and mlir-runner-22 on the PATH.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import inputs
from chart import speed_chart

MLIR_OPT, MLIR_RUNNER = "mlir-opt-22", "mlir-runner-22"
TO_LLVM = ["--convert-linalg-to-loops", "--lower-affine", "--convert-scf-to-cf", "--convert-to-llvm"]


@dataclass(frozen=True)
class Sample:
    seconds: float
    peak_kib: float


def write(path: Path, text: Iterable[str]) -> Path:
    path.write_text("".join(text))
    return path


def sample(command: list[str | Path], report: Path) -> Sample:
    # GNU time starts the tool, because a child of this process would inherit its peak memory.
    start = time.perf_counter()
    subprocess.run(["time", "--format=%M", f"--output={report}", *command], check=True)
    return Sample(time.perf_counter() - start, int(report.read_text()))


def median(samples: list[Sample]) -> Sample:
    return Sample(statistics.median(s.seconds for s in samples), statistics.median(s.peak_kib for s in samples))


def as_text(path: Path) -> bytes:
    """Two writers of bytecode agree if MLIR reads the same IR from both."""
    data = path.read_bytes()
    return subprocess.check_output([MLIR_OPT, "--mlir-print-debuginfo", path]) if data[:4] == b"ML\xefR" else data


def compare_opt(tools: Path, folder: Path, runs: int) -> dict[str, float]:
    scalar, kernels = write(folder / "s.mlir", inputs.scalar_code()), write(folder / "k.mlir", inputs.kernels())
    bytecode = folder / "s.mlirbc"
    subprocess.run([MLIR_OPT, "--emit-bytecode", scalar, "-o", bytecode], check=True)
    workloads = {
        "Read and print scalar code": (scalar, []),
        "Read and print linalg and affine kernels": (kernels, []),
        "Read and print a model with locations": (
            write(folder / "m.mlir", inputs.model()),
            ["--allow-unregistered-dialect", "--mlir-print-debuginfo"],
        ),
        "Read and write bytecode": (bytecode, ["--emit-bytecode"]),
        "Canonicalize and CSE the scalar code": (scalar, ["--pass-pipeline=any(func.func(canonicalize,cse))"]),
        "Lower 1,000 kernels to llvm": (write(folder / "l.mlir", inputs.kernels(1000)), TO_LLVM),
        "Start up, on one function": (write(folder / "1.mlir", inputs.scalar_code(1, 10)), []),
    }
    speeds = {}
    print("| Job | Input | stratir | MLIR | Speed | Peak memory, of MLIR's |\n| --- | --- | --- | --- | --- | --- |")
    for title, (source, flags) in workloads.items():
        sides: list[tuple[str | Path, Path]] = [(tools / "stratir-opt", folder / "ours"), (MLIR_OPT, folder / "theirs")]
        rounds = [
            [sample([tool, *flags, source, "-o", output], folder / "peak") for tool, output in sides]
            for _ in range(runs)
        ]
        if as_text(folder / "ours") != as_text(folder / "theirs"):
            sys.exit(f"the outputs differ for: {title}")
        ours, theirs = (median(list(side)) for side in zip(*rounds, strict=True))
        speeds[title] = theirs.seconds / ours.seconds
        print(
            f"| {title} | {source.stat().st_size / 1e6:.1f} MB | {ours.seconds:.3f} s | {theirs.seconds:.3f} s "
            f"| {speeds[title]:.1f}× | {ours.peak_kib / theirs.peak_kib:.2f} |",
            flush=True,
        )
    return speeds


def compare_run(tools: Path, folder: Path, runs: int) -> None:
    runner = Path(shutil.which(MLIR_RUNNER) or MLIR_RUNNER).resolve()
    library = runner.parent.parent / "lib" / "libmlir_c_runner_utils.so"

    def ours(source: Path) -> bytes:
        return subprocess.check_output([tools / "stratir-run", source])

    def theirs(source: Path, level: str) -> bytes:
        lowered = subprocess.check_output([MLIR_OPT, *TO_LLVM, "--reconcile-unrealized-casts", source])
        return subprocess.check_output([runner, level, f"--shared-libs={library}"], input=lowered)

    small, large = (write(folder / f"{size}.mlir", inputs.timed_matmul(size)) for size in (4, 400))
    print("\n| Tools | From source to the result, 4×4 | The kernel alone, 400×400 |\n| --- | --- | --- |")
    for level in (None, "-O0", "-O3"):
        latencies, kernels = [], []
        for _ in range(runs):
            start = time.perf_counter()
            theirs(small, level) if level else ours(small)
            latencies.append(time.perf_counter() - start)
            kernels.append(float(theirs(large, level) if level else ours(large)))
        title = f"`mlir-opt`, then `mlir-runner {level}`" if level else "`stratir-run`"
        print(f"| {title} | {statistics.median(latencies) * 1e3:.0f} ms | {statistics.median(kernels) * 1e3:.0f} ms |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tools", type=Path, default=Path("target/release"), help="the folder of stratir's tools")
    parser.add_argument("--runs", type=int, default=5, help="how many runs each median is of")
    parser.add_argument("--chart", type=Path, metavar="SVG", help="draw the speeds in this file")
    args = parser.parse_args()
    needed = ["time", MLIR_OPT, MLIR_RUNNER, str(args.tools / "stratir-opt"), str(args.tools / "stratir-run")]
    if missing := [tool for tool in needed if not shutil.which(tool)]:
        sys.exit(f"not found: {', '.join(missing)}")
    with tempfile.TemporaryDirectory() as scratch:
        speeds = compare_opt(args.tools, Path(scratch), args.runs)
        compare_run(args.tools, Path(scratch), args.runs)
    if args.chart:
        args.chart.write_text(speed_chart(speeds), encoding="utf-8")


if __name__ == "__main__":
    main()
