package org.stoadb.engine.function;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One function: its names, its entry in the reference, and a method for each {@link Signature}. */
public final class Definition {
    /** A SQL expression, and its value as text. */
    public record Example(String sql, String result) {}

    private final String heading;
    private final Class<?> owner;
    private final String usage;
    private final String description;
    private final List<String> aliases;
    private final List<Overload> overloads = new ArrayList<>();
    private final List<Example> examples = new ArrayList<>();

    Definition(String heading, Class<?> owner, String usage, String description, List<String> aliases) {
        this.heading = heading;
        this.owner = owner;
        this.usage = usage;
        this.description = description;
        this.aliases = aliases;
    }

    /** Adds an overload whose method is a {@link RowRoutine} that never fails. The constants follow its operands. */
    public Definition total(String signature, String method, Object... constants) {
        return add(Overload.Kind.TOTAL, signature, method, constants);
    }

    /** Adds an overload whose method is a {@link RowRoutine} that raises errors for some arguments. */
    public Definition partial(String signature, String method, Object... constants) {
        return add(Overload.Kind.PARTIAL, signature, method, constants);
    }

    /** Adds an overload whose method is a {@link RowRoutine} that must be called anew for each row. */
    public Definition unstable(String signature, String method) {
        return add(Overload.Kind.UNSTABLE, signature, method);
    }

    /**
     * Adds an overload whose method builds the expression for each call, from an {@link Invocation} and then the
     * constants. That serves where the result's type rests on the arguments', for a {@link BatchRoutine}, and for a
     * function defined by others.
     */
    public Definition binder(String signature, String method, Object... constants) {
        return add(Overload.Kind.BINDER, signature, method, constants);
    }

    public Definition example(String sql, String result) {
        examples.add(new Example(sql, result));
        return this;
    }

    /** What comes before the parenthesis in the usage, or else the operator in it. */
    public String name() {
        int parenthesis = usage.indexOf('(');
        return parenthesis >= 0 ? usage.substring(0, parenthesis) : usage.split(" ", -1)[usage.startsWith("x") ? 1 : 0];
    }

    public String heading() {
        return heading;
    }

    public String usage() {
        return usage;
    }

    public String description() {
        return description;
    }

    public List<String> aliases() {
        return aliases;
    }

    public List<Signature> signatures() {
        return overloads.stream().map(Overload::signature).toList();
    }

    public List<Example> examples() {
        return Collections.unmodifiableList(examples);
    }

    List<Overload> overloads() {
        return overloads;
    }

    Class<?> owner() {
        return owner;
    }

    private Definition add(Overload.Kind kind, String signature, String method, Object... constants) {
        overloads.add(new Overload(this, kind, signature, method, constants));
        return this;
    }
}
