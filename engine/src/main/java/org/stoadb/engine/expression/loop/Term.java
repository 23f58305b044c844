package org.stoadb.engine.expression.loop;

import java.lang.reflect.Method;
import java.util.List;

/** What a loop computes for one row: static methods applied to the loop's inputs. It holds no data, only a shape. */
public sealed interface Term {
    /** The number of the current row. */
    Term ROW = Counter.ROW;

    /** The sum of what the body has returned for earlier rows. */
    Term TOTAL = Counter.TOTAL;

    Class<?> type();

    /** The loop's own variables. */
    enum Counter implements Term {
        ROW,
        TOTAL;

        @Override
        public Class<?> type() {
            return int.class;
        }
    }

    /** One of the loop's inputs: an object, or a boxed long or double. */
    record Input(int slot, Class<?> type) implements Term {}

    /** The current row's element of an input that is an array. */
    record Element(Input array) implements Term {
        @Override
        public Class<?> type() {
            return array.type().componentType();
        }
    }

    /** A call of a public static method. */
    record Apply(Method method, List<Term> arguments) implements Term {
        @Override
        public Class<?> type() {
            return method.getReturnType();
        }
    }
}
