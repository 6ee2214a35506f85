format: 1
domains: [Kiosk-v0.yaml]
worlds: 1
checkpoint_every: 1
sft: {steps: 1, tasks: 1}
grpo: {steps: 2, tasks: 1, group_size: 2, levels: [1], rewards: step, curriculum: level}
evaluation: {tasks: 1, levels: [1]}
arena: {rounds: 1, tasks: 1, levels: [1], targeted: 2}
