"""Prints the encoder's tokens per CPU-second beside those of ONNX Runtime's 8-bit builds of the same network, on one thread.

Our time is that of a whole process, with start-up, tokenising and pooling. ONNX Runtime's is that of its network alone,
warm, on batches of equal length that need no padding, with the best of its builds and of several batch sizes.
"""

import argparse
import gzip
import itertools
import json
import resource
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from tokenizers import Encoding, Tokenizer

NETWORK = "Xenova/all-MiniLM-L6-v2"
BATCH_SIZES = (8, 32, 128)
ROUNDS = 5
NAMES = 3000
PAIRS = 400
PAIR_TOKENS = range(44, 53)

Batch = dict[str, NDArray[np.int64]]


def sessions(scratch: Path) -> dict[str, onnxruntime.InferenceSession]:
    fused = optimize_model(hf_hub_download(NETWORK, "onnx/model.onnx"), "bert", num_heads=12, hidden_size=384, opt_level=0)
    fused.save_model_to_file(str(scratch / "float.onnx"))
    quantize_dynamic(scratch / "float.onnx", scratch / "fused.onnx", extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT})
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    paths = {"published": hf_hub_download(NETWORK, "onnx/model_quantized.onnx"), "fused": scratch / "fused.onnx"}
    return {name: onnxruntime.InferenceSession(path, options) for name, path in paths.items()}


def batches(encodings: list[Encoding], size: int) -> Iterator[Batch]:
    for _, equals in itertools.groupby(sorted(encodings, key=len), len):
        while batch := list(itertools.islice(equals, size)):
            pieces = np.array([encoding.ids for encoding in batch])
            sides = np.array([encoding.type_ids for encoding in batch])
            yield {"input_ids": pieces, "token_type_ids": sides, "attention_mask": np.ones_like(pieces)}


def their_seconds(session: onnxruntime.InferenceSession, inputs: list[Batch]) -> float:
    start = time.process_time()
    for batch in inputs:
        session.run(None, batch)
    return time.process_time() - start


def our_seconds(program: Path, inputs: dict[str, Sequence[object]]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([program], input=json.dumps(inputs).encode(), check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    with gzip.open(parser.parse_args().data / "placement/completion_mesh.jsonl.gz") as lines:
        terms = [json.loads(line) for line in lines]
    tokenizer = Tokenizer.from_pretrained(NETWORK)
    tokenizer.no_padding()
    names = [term["name"] for term in terms[:NAMES]]
    pairs = [(term["name"], term["definition"]) for term in terms]
    pairs = [pair for pair in pairs if len(tokenizer.encode(*pair)) in PAIR_TOKENS][:PAIRS]
    jobs: list[tuple[str, dict[str, Sequence[object]], list[Encoding]]] = [
        ("names", {"texts": names}, [tokenizer.encode(name) for name in names]),
        ("pairs", {"pairs": [{"first": a, "second": b} for a, b in pairs]}, [tokenizer.encode(*pair) for pair in pairs]),
    ]
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch) / "encoderbench"
        subprocess.run(["go", "build", "-o", program, "."], cwd=Path(__file__).parent, check=True)
        builds = sessions(Path(scratch))
        print("| input | tokens each | ours | ONNX Runtime | its best build and batch | ratio |\n" + "| --- " * 6 + "|")
        for job, inputs, encodings in jobs:
            batched = {size: list(batches(encodings, size)) for size in BATCH_SIZES}
            _, build, size = min((their_seconds(builds[name], batched[size]), name, size) for name in builds for size in batched)
            rounds = [(our_seconds(program, inputs), their_seconds(builds[build], batched[size])) for _ in range(ROUNDS)]
            tokens = sum(map(len, encodings))
            ours, theirs = (tokens / statistics.median(seconds) for seconds in zip(*rounds, strict=True))
            print(f"| {job} | {tokens / len(encodings):.1f} | {ours:,.0f} | {theirs:,.0f} | {build}, {size} | {ours / theirs:.2f} |")


if __name__ == "__main__":
    main()
