//go:build !unix

package store

import (
	"io/fs"
	"os"
)

// mayWrite ignores the read-only mark on a folder, as Windows does.
func mayWrite(_ string, info fs.FileInfo) bool { return info.IsDir() || info.Mode()&0o222 != 0 }

func keepOwner(*os.File, fs.FileInfo) {}
