// Package version names the build, for `unchoose --version` and for the page.
package version

// Number is the release that this source is, and the one place where it is
// written. Being a constant, it is right however the program was built.
const Number = "0.1.0"
