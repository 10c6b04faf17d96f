/** How the tests and the benchmark start Chromium. No host but loopback resolves. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
};
