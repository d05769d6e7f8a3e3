// Package fonts holds the desktop's fonts. The page loads the woff2 files beside
// them, so nothing that it links may import this package.
package fonts

import _ "embed"

// The font files.
var (
	//go:embed Inter-Regular.otf
	Regular string
	//go:embed Inter-SemiBold.otf
	Bold string
	//go:embed JetBrainsMono-Regular.ttf
	Mono string
)
