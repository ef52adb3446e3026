apiVersion: refloat/v1
kind: Pack
name: installer
summary: install-config.yaml
