"""The peers: supervision and SAHI around Ultralytics' YOLOv8n, and anomalib's PatchCore.

Ultralytics is under the AGPL, so the peers have an environment of their own, outside the checkout.
`environment` runs on our side, and the other modules on theirs.
"""
