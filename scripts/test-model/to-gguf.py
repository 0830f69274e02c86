"""Converts a SmolLM2 checkpoint to 8-bit GGUF: to-gguf.py FOLDER OUTPUT.

conda-forge's llama.cpp has no converter, and the one in llama.cpp's repository needs PyTorch.
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np

folder, output = Path(sys.argv[1]), sys.argv[2]
config = json.loads((folder / "config.json").read_text())
tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]

writer = gguf.GGUFWriter(output, "llama")
writer.add_block_count(config["num_hidden_layers"])
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads)
writer.add_head_count_kv(kv_heads)
writer.add_rope_freq_base(config["rope_theta"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

vocabulary = tokenizer["model"]["vocab"]
tokens = sorted(vocabulary, key=vocabulary.get)
special = {token["content"] for token in tokenizer["added_tokens"]}
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
writer.add_token_merges(tokenizer["model"]["merges"])
writer.add_bos_token_id(config["bos_token_id"])
writer.add_eos_token_id(config["eos_token_id"])
writer.add_add_bos_token(False)

# A safetensors file: the length of a JSON header, the header, then the data, here all bfloat16.
file = np.memmap(folder / "model.safetensors", mode="r")
start = 8 + int(file[:8].view("<u8")[0])
header = json.loads(file[8:start].tobytes())
header.pop("__metadata__", None)
names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
Q8 = gguf.GGMLQuantizationType.Q8_0

for name, entry in header.items():
    begin, end = entry["data_offsets"]
    halves = np.asarray(file[start + begin : start + end]).view("<u2")
    weights = (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])
    rotated_heads = heads if "q_proj" in name else kv_heads if "k_proj" in name else 0
    if rotated_heads:
        # llama.cpp rotates neighbouring rows of a head, where Transformers pairs its two halves.
        weights = weights.reshape(rotated_heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
    target = names.get_name(name, try_suffixes=(".weight",))
    if weights.ndim == 1:
        writer.add_tensor(target, weights)
    else:
        writer.add_tensor(target, gguf.quantize(weights, Q8), raw_dtype=Q8)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
