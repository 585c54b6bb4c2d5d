package store

import (
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/sys/unix"
)

// stage returns the path of a new file, filled by fill, that can be renamed into the folder of beside.
//
// So that a kill leaves nothing in the user's folder, the file has no name while it
// is written, and then gets one in the state folder if that is on the same disk.
func stage(beside string, fill func(*os.File) error) (staged string, err error) {
	folder := filepath.Dir(beside)
	file, err := os.OpenFile(folder, os.O_WRONLY|unix.O_TMPFILE, 0o600)
	if err != nil {
		return stageAt(beside, fill)
	}
	defer file.Close()
	if err := fill(file); err != nil {
		return "", err
	}
	aside := statePath("saving", folder)
	_ = os.MkdirAll(filepath.Dir(aside), 0o700)
	_ = os.Remove(aside)
	for _, path := range []string{aside, beside} {
		if unix.Linkat(unix.AT_FDCWD, "/proc/self/fd/"+strconv.Itoa(int(file.Fd())), unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW) == nil {
			return path, nil
		}
	}
	return stageAt(beside, fill)
}
