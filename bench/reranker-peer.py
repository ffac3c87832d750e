"""Reads a model's name and pairs of texts as JSON, and prints sentence-transformers' logits and the time they took."""
import json
import sys
import time

import torch
from sentence_transformers import CrossEncoder

asked = json.load(sys.stdin)
torch.set_num_threads(asked["threads"])
model = CrossEncoder(asked["model"], device="cpu", activation_fn=torch.nn.Identity())
model.predict(asked["pairs"][:8])
start = time.perf_counter()
scores = model.predict(asked["pairs"]).tolist()
json.dump({"scores": scores, "seconds": time.perf_counter() - start}, sys.stdout)
