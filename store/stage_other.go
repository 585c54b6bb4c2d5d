//go:build !linux

package store

import "os"

// stage returns the path of a new file, filled by fill, that can be renamed into the folder of beside.
func stage(beside string, fill func(*os.File) error) (staged string, err error) {
	return stageAt(beside, fill)
}
