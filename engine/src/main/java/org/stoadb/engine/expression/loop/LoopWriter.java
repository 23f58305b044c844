package org.stoadb.engine.expression.loop;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes a {@link Loop}'s class: it moves each input to a typed local variable, then runs the body for each row. */
final class LoopWriter {
    private static final String OBJECT = "java/lang/Object";

    // The local variables of Loop.run: its parameters, its counters, then the inputs.
    private static final int INPUTS = 1;
    private static final int SKIPPED = 2;
    private static final int ROW_COUNT = 3;
    private static final int ROW = 4;
    private static final int TOTAL = 5;
    private static final int FIRST_INPUT = 6;

    private final MethodVisitor code;

    private LoopWriter(MethodVisitor code) {
        this.code = code;
    }

    static Loop define(Term body, boolean skips) {
        ClassWriter file = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        String loop = Type.getInternalName(Loop.class);
        // Profiles then show a loop under the names of its functions.
        String name = loop + nameOf(body);
        file.visit(Opcodes.V17, Opcodes.ACC_FINAL, name, null, OBJECT, new String[] {loop});
        new LoopWriter(file.visitMethod(0, "<init>", "()V", null, null)).writeConstructor();
        new LoopWriter(file.visitMethod(Opcodes.ACC_PUBLIC, "run", "([Ljava/lang/Object;[ZI)I", null, null))
                .writeRun(body, skips);
        try {
            Class<?> defined = MethodHandles.lookup()
                    .defineHiddenClass(file.toByteArray(), true)
                    .lookupClass();
            return (Loop) defined.getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot define " + name, e);
        }
    }

    private void writeConstructor() {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, OBJECT, "<init>", "()V", false);
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
    }

    private void writeRun(Term body, boolean skips) {
        Label test = new Label();
        Label next = new Label();
        Label end = new Label();
        unpackInputs(body);
        setToZero(ROW);
        setToZero(TOTAL);

        code.visitLabel(test);
        push(Term.ROW);
        code.visitVarInsn(Opcodes.ILOAD, ROW_COUNT);
        code.visitJumpInsn(Opcodes.IF_ICMPGE, end);
        if (skips) {
            code.visitVarInsn(Opcodes.ALOAD, SKIPPED);
            push(Term.ROW);
            code.visitInsn(Opcodes.BALOAD);
            code.visitJumpInsn(Opcodes.IFNE, next);
        }
        push(body);
        if (body.type() == int.class) {
            push(Term.TOTAL);
            code.visitInsn(Opcodes.IADD);
            code.visitVarInsn(Opcodes.ISTORE, TOTAL);
        }
        code.visitLabel(next);
        code.visitIincInsn(ROW, 1);
        code.visitJumpInsn(Opcodes.GOTO, test);

        code.visitLabel(end);
        push(Term.TOTAL);
        code.visitInsn(Opcodes.IRETURN);
        code.visitMaxs(0, 0);
    }

    private void unpackInputs(Term term) {
        if (term instanceof Term.Apply apply) {
            apply.arguments().forEach(this::unpackInputs);
        } else if (term instanceof Term.Element element) {
            unpackInputs(element.array());
        } else if (term instanceof Term.Input input) {
            code.visitVarInsn(Opcodes.ALOAD, INPUTS);
            code.visitLdcInsn(input.slot());
            code.visitInsn(Opcodes.AALOAD);
            convertObject(input.type());
            code.visitVarInsn(opcode(input, Opcodes.ISTORE), variable(input));
        }
    }

    private void push(Term term) {
        if (term instanceof Term.Apply apply) {
            call(apply.method(), apply.arguments());
        } else if (term instanceof Term.Element element) {
            push(element.array());
            push(Term.ROW);
            code.visitInsn(opcode(element, Opcodes.IALOAD));
        } else if (term instanceof Term.Input input) {
            code.visitVarInsn(opcode(input, Opcodes.ILOAD), variable(input));
        } else {
            code.visitVarInsn(Opcodes.ILOAD, term.equals(Term.ROW) ? ROW : TOTAL);
        }
    }

    private void call(Method method, List<Term> arguments) {
        Class<?>[] parameters = method.getParameterTypes();
        for (int i = 0; i < parameters.length; i++) {
            push(arguments.get(i));
            if (arguments.get(i).type() == Object.class) {
                convertObject(parameters[i]);
            }
        }
        String owner = Type.getInternalName(method.getDeclaringClass());
        code.visitMethodInsn(Opcodes.INVOKESTATIC, owner, method.getName(), Type.getMethodDescriptor(method), false);
    }

    private void convertObject(Class<?> type) {
        if (type.isPrimitive()) {
            String number = Type.getInternalName(Number.class);
            code.visitTypeInsn(Opcodes.CHECKCAST, number);
            code.visitMethodInsn(
                    Opcodes.INVOKEVIRTUAL, number, type.getName() + "Value", "()" + Type.getDescriptor(type), false);
        } else {
            code.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(type));
        }
    }

    private void setToZero(int variable) {
        code.visitInsn(Opcodes.ICONST_0);
        code.visitVarInsn(Opcodes.ISTORE, variable);
    }

    /** The methods from the body down to its first input. */
    private static String nameOf(Term term) {
        if (!(term instanceof Term.Apply apply)) {
            return "";
        }
        return "$" + apply.method().getName()
                + (apply.arguments().isEmpty() ? "" : nameOf(apply.arguments().get(0)));
    }

    /** Longs and doubles take two variables. */
    private static int variable(Term.Input input) {
        return FIRST_INPUT + 2 * input.slot();
    }

    private static int opcode(Term term, int intOpcode) {
        return Type.getType(term.type()).getOpcode(intOpcode);
    }
}
