//go:build unix

// Peak runs a command and prints its peak resident memory in bytes.
//
// On Linux a child's peak starts at its parent's, so a large benchmark process
// cannot measure a small command by itself.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"syscall"
)

func main() {
	command := exec.Command(os.Args[1], os.Args[2:]...)
	if err := command.Run(); err != nil {
		log.Fatal(err)
	}
	peak := command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	fmt.Println(peak)
}
