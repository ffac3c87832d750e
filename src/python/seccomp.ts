/** The calls that Python may not make, by their numbers on x64 and arm64. */
const FORBIDDEN: Readonly<Record<string, { readonly x64: number; readonly arm64?: number }>> = {
  // RLIMIT_NPROC does not bind root, and each new process would get the memory limit afresh.
  fork: { x64: 57 },
  vfork: { x64: 58 },
  clone: { x64: 56, arm64: 220 },
  clone3: { x64: 435, arm64: 435 },
  // In a user namespace of its own, a script could mount a scratch space of any size.
  unshare: { x64: 272, arm64: 97 },
  // These hold memory that RLIMIT_AS does not count.
  memfd_create: { x64: 319, arm64: 279 },
  memfd_secret: { x64: 447, arm64: 447 },
  shmget: { x64: 29, arm64: 194 },
  semget: { x64: 64, arm64: 190 },
  msgget: { x64: 68, arm64: 186 },
  socketpair: { x64: 53, arm64: 199 },
  // These reach what no namespace covers: a virtual machine's host, the user's keyring, the kernel.
  socket: { x64: 41, arm64: 198 },
  add_key: { x64: 248, arm64: 217 },
  request_key: { x64: 249, arm64: 218 },
  keyctl: { x64: 250, arm64: 219 },
  syslog: { x64: 103, arm64: 116 },
  bpf: { x64: 321, arm64: 280 },
  io_uring_setup: { x64: 425, arm64: 425 },
  // bubblewrap's own process inside the sandbox has no memory limit.
  ptrace: { x64: 101, arm64: 117 },
  process_vm_writev: { x64: 311, arm64: 271 },
};

const AUDIT_ARCH = { x64: 0xc000003e, arm64: 0xc00000b7 };
export type Processor = keyof typeof AUDIT_ARCH;

const [LOAD, IF_EQUAL, IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06];
const [NUMBER_AT, ARCH_AT] = [0, 4];
const [ALLOW, REFUSE] = [0x7fff0000, 0x00050001];
const FIRST_X32_CALL = 0x40000000;

export function isKnown(processor: string): processor is Processor {
  return processor in AUDIT_ARCH;
}

/** A classic BPF program for `bwrap --seccomp`. A forbidden call, or one of another ABI, fails with EPERM. */
export function seccompFilter(processor: Processor): Buffer {
  const refuseIf = (test: number, value: number): Buffer[] => [
    instruction(test, value, 0, 1),
    instruction(RETURN, REFUSE),
  ];
  const numbers = Object.values(FORBIDDEN).flatMap((call) => call[processor] ?? []);
  return Buffer.concat([
    instruction(LOAD, ARCH_AT),
    instruction(IF_EQUAL, AUDIT_ARCH[processor], 1, 0),
    instruction(RETURN, REFUSE),
    instruction(LOAD, NUMBER_AT),
    ...refuseIf(IF_AT_LEAST, FIRST_X32_CALL),
    ...numbers.flatMap((number) => refuseIf(IF_EQUAL, number)),
    instruction(RETURN, ALLOW),
  ]);
}

function instruction(code: number, value: number, skipIfTrue = 0, skipIfFalse = 0): Buffer {
  const bytes = Buffer.from([code, 0, skipIfTrue, skipIfFalse, 0, 0, 0, 0]);
  bytes.writeUInt32LE(value, 4);
  return bytes;
}
