// Floor parses each file named into a yaml.Node and does nothing else. No command
// that reads a worksheet can be faster, so the benchmarks are stated against it.
package main

import (
	"os"

	"gopkg.in/yaml.v3"
)

func main() {
	for _, path := range os.Args[1:] {
		text, err := os.ReadFile(path)
		if err == nil {
			err = yaml.Unmarshal(text, new(yaml.Node))
		}
		if err != nil {
			os.Stderr.WriteString(err.Error() + "\n")
			os.Exit(1)
		}
	}
}
