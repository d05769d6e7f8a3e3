// Package lessons holds the text of the course. docs/lessons.md gives the format.
package lessons

import "embed"

// Files are the lessons, named NN-name.txt: the number orders them, and the name goes in links.
//
//go:embed *.txt
var Files embed.FS
