import type { Preset } from "../preset.js";
import { since, UTC_SECONDS } from "../shared-parts.js";

const ROTATED = "Rotated log files are not read.";

// The kubelet keeps a line that is stamped at the start itself, though kubectl's help says "after".
const KUBELET = "kubernetes/kubernetes@04791b4906: pkg/kubelet/kuberuntime/logs/logs.go";

export const KUBERNETES: readonly Preset[] = [
  {
    name: "kubectl.logs",
    description: "The flags of kubectl logs, without their dashes",
    period: {
      // A Go duration has no days: kubectl takes 24h and refuses 1d.
      forms: [
        since("since-time", UTC_SECONDS),
        { kind: "lookback", argument: "since", signed: false, units: "smh", as: "compound" },
      ],
      direction: "past",
    },
    options: {},
    source: `kubernetes/kubectl@dee3483a3: pkg/cmd/logs/logs.go; ${KUBELET}`,
    unconfirmed: [],
    notes: [ROTATED],
  },
  {
    name: "kubernetes.pod_log",
    description: "The log of a pod: GET /api/v1/namespaces/{namespace}/pods/{name}/log",
    period: {
      forms: [
        since("sinceTime", UTC_SECONDS),
        { kind: "lookback", argument: "sinceSeconds", signed: false, as: "count", units: "s" },
      ],
      urlEncoded: true,
      direction: "past",
    },
    options: {},
    source: `kubernetes/api@10b39a39b: core/v1/types.go; ${KUBELET}`,
    unconfirmed: [],
    notes: [ROTATED],
  },
];
