# NOT RUN on a GPU. It is budgeted for one of 80 GB, and its `trl.grpo` is tested with a tiny model.
# From Agent-World (arXiv 2604.18292): SFT and then GRPO, 32 tasks by 8 rollouts a step, clipping at
# 0.2 and 0.28, temperature 1, and 5 arena domains a category. The rest is our own starting point,
# LoRA included, which is there so that the model fits one GPU.
format: 1
backend: trl
checkpoint_every: 10
sft: {steps: 300, tasks: 32, levels: [1, 2, 3, 4], rate: 0.0001}
grpo:
  steps: 300
  tasks: 32
  group_size: 8
  clip_low: 0.2
  clip_high: 0.28
  temperature: 1
  levels: [1, 2, 3, 4, 5]
  curriculum: learnable
  rate: 0.00001
evaluation: {tasks: 50, levels: [1, 2, 3, 4, 5]}
arena: {rounds: 2, per_category: 5, tasks: 10, levels: [2, 3, 4, 5], weak: 20, targeted: 3200}
trl:
  model: Qwen/Qwen3-8B
  load: {dtype: bfloat16}
  lora: {r: 32, lora_alpha: 64, target_modules: all-linear}
  reply_tokens: 2048
  # Memory, by calculation. A token's cache is 36 layers x 8 heads x 128 x 2 x 2 bytes = 147 kB, and
  # a rollout holds at most 8,000 tokens of prompt, 24,000 so far and a turn of 2,048: 5 GB.
  #   weights 16.4 GB + adapter and optimizer 1.4 GB + 8 rollouts 40 GB = 58 GB
  # The rest is for activations. On a smaller GPU, lower max_completion_length.
  grpo:
    max_completion_length: 24000  # tool results count toward it
    generation_batch_size: 8  # one group at a time; TRL would generate the step's 256 at once
    generation_kwargs:
      max_new_tokens: 2048  # of one turn
      prefill_chunk_size: 1024  # each turn reads the whole episode again
