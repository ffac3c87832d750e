"""The peer of bench/embedder.ts: embeds texts with sentence-transformers, and times it.

Reads {"model", "texts", "threads", "warmUp", "rounds"} from standard input.
Writes {"vectors", "seconds"} or {"skipped"} as the last line of standard output.
"""

import json
import sys
import time


def measure(job):
    try:
        import torch
        from sentence_transformers import SentenceTransformer
    except ImportError as error:
        return {"skipped": f"{sys.executable} cannot import sentence-transformers: {error}"}

    torch.set_num_threads(job["threads"])
    model = SentenceTransformer(job["model"], device="cpu")
    model.encode(job["texts"][: job["warmUp"]])
    seconds = []
    for _ in range(job["rounds"]):
        start = time.perf_counter()
        vectors = model.encode(job["texts"], normalize_embeddings=True)
        seconds.append(time.perf_counter() - start)
    return {"vectors": vectors.tolist(), "seconds": seconds}


print(json.dumps(measure(json.load(sys.stdin.buffer))))
