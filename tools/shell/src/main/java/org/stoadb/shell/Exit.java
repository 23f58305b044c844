package org.stoadb.shell;

/** Ends the shell, through any scripts that are being read. */
final class Exit extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;

    Exit(int status) {
        super(null, null, false, false);
        this.status = status;
    }

    int status() {
        return status;
    }
}
