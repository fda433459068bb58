//! Writing ops, as text and as bytecode.

use foldhash::HashMap;
use pyo3::exceptions::PyTypeError;
use stratir::bytecode::WriteOptions;
use stratir::text::PrintOptions;

use super::OpHandle;
use crate::convert::wrong_type;
use crate::prelude::*;
use crate::value::Value;

/// The parameters of `print` and `get_asm`, which differ only in their order.
const PRINT: &[&str] = &[
    "large_elements_limit",
    "large_resource_limit",
    "enable_debug_info",
    "pretty_debug_info",
    "print_generic_op_form",
    "use_local_scope",
    "use_name_loc_as_prefix",
    "assume_verified",
    "file",
    "binary",
    "skip_regions",
];
const PRINT_WITH_STATE: &[&str] = &["state", "file", "binary"];
const GET_ASM: &[&str] = &[
    "binary",
    "large_elements_limit",
    "large_resource_limit",
    "enable_debug_info",
    "pretty_debug_info",
    "print_generic_op_form",
    "use_local_scope",
    "use_name_loc_as_prefix",
    "assume_verified",
    "skip_regions",
];

struct Request<'py> {
    options: PrintOptions,
    file: Option<Bound<'py, PyAny>>,
    is_binary: bool,
}

impl<'py> Request<'py> {
    fn read(names: &[&str], args: &Bound<'py, PyTuple>, kwargs: Option<&Bound<'py, PyDict>>) -> PyResult<Self> {
        if args.len() > names.len() {
            return Err(PyTypeError::new_err(format!("at most {} arguments are taken", names.len())));
        }
        let mut request = Self { options: PrintOptions::new(), file: None, is_binary: false };
        names.iter().zip(args).try_for_each(|(name, value)| request.set(name, value))?;
        for (name, value) in kwargs.into_iter().flatten() {
            let name = name.extract()?;
            if !names[args.len()..].contains(&name) {
                return Err(PyTypeError::new_err(format!("got an unexpected or repeated argument '{name}'")));
            }
            request.set(name, value)?;
        }
        Ok(request)
    }

    fn set(&mut self, name: &str, value: Bound<'py, PyAny>) -> PyResult<()> {
        let options = self.options.clone();
        match name {
            "file" => self.file = Some(value).filter(|file| !file.is_none()),
            "binary" => self.is_binary = value.is_truthy()?,
            "state" => self.options = value.cast::<AsmState>()?.get().options.clone(),
            "large_elements_limit" => self.options = options.elide_elements_above(value.extract()?),
            "large_resource_limit" => self.options = options.elide_resources_above(value.extract()?),
            "enable_debug_info" => self.options = options.debug_info(value.is_truthy()?),
            "pretty_debug_info" => self.options = options.pretty_debug_info(value.is_truthy()?),
            "print_generic_op_form" => self.options = options.generic(value.is_truthy()?),
            "use_local_scope" => self.options = options.local_scope(value.is_truthy()?),
            "use_name_loc_as_prefix" => self.options = options.name_location_as_prefix(value.is_truthy()?),
            "assume_verified" => self.options = options.assume_verified(value.is_truthy()?),
            _ => self.options = options.skip_regions(value.is_truthy()?),
        }
        Ok(())
    }

    fn render(&self, py: Python<'py>, op: &OpHandle) -> Object<'py> {
        let (options, mut text) = (&self.options, Vec::new());
        let printed = op.access_for_job(py)?.job(|cx| op.raw.print(cx, options, &mut text))?;
        printed.map_err(|error| value_error(error.to_string()))?;
        if self.is_binary {
            return Ok(PyBytes::new(py, &text).into_any());
        }
        let decoded = PyString::from_bytes(py, &text);
        Ok(decoded.unwrap_or_else(|_| PyString::new(py, &String::from_utf8_lossy(&text))).into_any())
    }
}

#[pymethods]
impl OperationBase {
    /// Writes it to `file`, or to standard output, with the options of `get_asm` or those of an `AsmState`.
    #[pyo3(signature = (*args, **kwargs))]
    fn print<'py>(&self, args: &Bound<'py, PyTuple>, kwargs: Option<&Bound<'py, PyDict>>) -> PyResult<()> {
        let py = args.py();
        let has_state = args.iter().next().is_some_and(|first| first.is_instance_of::<AsmState>())
            || kwargs.map_or(Ok(false), |kwargs| kwargs.contains("state"))?;
        let request = Request::read(if has_state { PRINT_WITH_STATE } else { PRINT }, args, kwargs)?;
        let text = request.render(py, self.handle()?)?;
        let file = request.file.map_or_else(|| py.import("sys")?.getattr("stdout"), Ok)?;
        file.call_method1("write", (text,)).map(drop)
    }

    /// Its text, as `bytes` if `binary`. IR that does not verify comes out in generic form.
    #[pyo3(signature = (*args, **kwargs))]
    fn get_asm<'py>(&self, args: &Bound<'py, PyTuple>, kwargs: Option<&Bound<'py, PyDict>>) -> Object<'py> {
        Request::read(GET_ASM, args, kwargs)?.render(args.py(), self.handle()?)
    }

    /// Writes it to a binary file as bytecode, by default of the newest version.
    #[pyo3(signature = (file, desired_version = None))]
    fn write_bytecode(&self, file: &Bound<'_, PyAny>, desired_version: Option<i64>) -> PyResult<()> {
        let (py, op, mut options, mut bytes) = (file.py(), self.handle()?, WriteOptions::new(), Vec::new());
        if let Some(version) = desired_version {
            options = options.version(version.try_into().unwrap_or(u32::MAX));
        }
        let written = op.access_for_job(py)?.job(|cx| raw::bytecode::write(cx, op.raw, &options, &mut bytes))?;
        written.map_err(|error| match desired_version {
            Some(version) => value_error(format!("Unable to honor desired bytecode version {version}: {error}")),
            None => value_error(error.to_string()),
        })?;
        file.call_method1("write", (PyBytes::new(py, &bytes),)).map(drop)
    }

    pub(crate) fn __str__<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.get_asm(&PyTuple::empty(py), None)
    }

    /// Writes it to standard error.
    pub(crate) fn dump(&self, py: Python<'_>) -> PyResult<()> {
        crate::convert::print_to_stderr(py, self.__str__(py)?.extract()?)
    }

    /// Its text with colours, for notebooks.
    pub(crate) fn _repr_html_<'py>(&self, py: Python<'py>) -> Object<'py> {
        python_item!(py, "stratir._highlight", "to_html")?.call1((self.__str__(py)?,))
    }
}

/// The names that values have in print, worked out once for all the IR around an op or a value.
#[pyclass(frozen, module = "stratir.ir")]
pub(crate) struct AsmState {
    options: PrintOptions,
    names: HashMap<raw::Value, String>,
}

impl AsmState {
    pub(crate) fn name_of(&self, value: raw::Value) -> &str {
        self.names.get(&value).map_or("<<UNKNOWN SSA VALUE>>", String::as_str)
    }
}

#[pymethods]
impl AsmState {
    #[new]
    #[pyo3(signature = (op_or_value, /, use_local_scope = false))]
    fn new(op_or_value: &Bound<'_, PyAny>, use_local_scope: bool) -> PyResult<Self> {
        let py = op_or_value.py();
        let op = if let Ok(value) = op_or_value.cast::<Value>() {
            let value = &value.get().0;
            let op =
                value.read(py, |value, cx| value.defining_op(cx).or_else(|| value.parent_block(cx)?.parent_op(cx)))?;
            value.with(op.ok_or_else(|| value_error("the value is in no operation"))?)
        } else {
            let op =
                op_or_value.cast::<OperationBase>().map_err(|_| wrong_type("an operation or a value", op_or_value))?;
            op.get().handle().map(|op| op.with(op.raw))?
        };
        let options = PrintOptions::new().local_scope(use_local_scope);
        let names = op.access_for_job(py)?.job(|cx| {
            let (name, mut names) = (op.raw.value_namer(cx, &options), HashMap::default());
            let mut scope = op.raw;
            while let Some(parent) =
                scope.parent_op(cx).filter(|_| !(use_local_scope && scope.is_isolated_from_above(cx)))
            {
                scope = parent;
            }
            scope.walk(cx).ops(|op| {
                let arguments =
                    op.regions(cx).flat_map(|region| region.blocks(cx)).flat_map(|block| block.arguments(cx));
                names.extend(op.results(cx).chain(arguments).map(|value| (value, name(value))));
            });
            names
        })?;
        Ok(Self { options, names })
    }
}
