format: 2
name: Kiosk
version: 1
extends: Kiosk-v0.yaml
pools:
  plate: {faker: bothify, with: {text: "??-####"}, size: 20}
tables:
  guest:
    columns:
      car: plate
