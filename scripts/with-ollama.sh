#!/usr/bin/env bash
# Runs a command beside a real Ollama that serves a very small chat model, and then stops it:
#   scripts/with-ollama.sh npx lotsman doctor --model ollama:smol
# Ollama comes from conda-forge and the model from Hugging Face. Both are kept in Lotsman's cache.
set -euo pipefail

home=${LOTSMAN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/lotsman}/live
repository=HuggingFaceTB/SmolLM2-135M-Instruct
mkdir -p "$home/weights"

if [ ! -x "$home/ollama/bin/ollama" ]; then
  command -v micromamba >/dev/null || {
    echo "The live tests install Ollama with micromamba. Install that first: https://mamba.readthedocs.io" >&2
    exit 1
  }
  micromamba create --yes --quiet --prefix "$home/ollama" --override-channels --channel conda-forge 'ollama=0.24=cpu*'
fi

for file in config.json tokenizer.json tokenizer_config.json special_tokens_map.json model.safetensors; do
  [ -f "$home/weights/$file" ] && continue
  curl --fail --silent --show-error --location --retry 3 --output "$home/weights/$file.part" \
    "${HF_ENDPOINT:-https://huggingface.co}/$repository/resolve/main/$file"
  mv "$home/weights/$file.part" "$home/weights/$file"
done
cat >"$home/weights/Modelfile" <<'END'
FROM .
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
END

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })')
export OLLAMA_HOST=127.0.0.1:$port OLLAMA_MODELS=$home/models OLLAMA_NO_CLOUD=1 OLLAMA_FLASH_ATTENTION=0
HOME=$home "$home/ollama/bin/ollama" serve >"$home/ollama.log" 2>&1 &
trap 'kill $!' EXIT
curl --silent --output /dev/null --retry 30 --retry-delay 1 --retry-connrefused "http://$OLLAMA_HOST"
(cd "$home/weights" && HOME=$home "$home/ollama/bin/ollama" create smol --quantize q8_0 >>"$home/ollama.log" 2>&1) || {
  tail "$home/ollama.log" >&2
  exit 1
}

"$@"
