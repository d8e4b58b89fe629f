// What the binding files share: arrays to and from Python, and calls that can be interrupted.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "poll.hpp"

namespace nb = nanobind;

namespace wordplan {

// A NumPy array that the kernel only reads.
template <class T>
using Array = nb::ndarray<const T, nb::c_contig, nb::device::cpu>;

template <class T>
std::vector<T> to_vector(const Array<T>& array) {
  return {array.data(), array.data() + array.size()};
}

// Copies values into bytes, which Python views with numpy.frombuffer: this module need not import NumPy.
template <class T>
nb::bytes to_bytes(const std::vector<T>& values) {
  return nb::bytes(values.data(), values.size() * sizeof(T));
}

// A function that says whether to stop. The type is for the generated stub.
using ShouldStop = nb::typed<nb::callable, bool()>;

// Runs `work(poll)` without the GIL. It stops early when `should_stop()` (which may be None) is
// true, or when a signal handler raises, and then that exception is raised here.
template <class Work>
auto interruptibly(nb::handle should_stop, Work work) {
  Poll poll([should_stop] {
    nb::gil_scoped_acquire held;
    if (PyErr_CheckSignals()) return true;
    if (should_stop.is_none()) return false;
    nb::object answer = nb::steal(PyObject_CallNoArgs(should_stop.ptr()));
    return !answer.is_valid() || answer.ptr() == Py_True;
  });
  auto result = [&] {
    nb::gil_scoped_release released;
    return work(poll);
  }();
  if (PyErr_Occurred()) throw nb::python_error();
  return result;
}

// Each folder of the kernel adds its own classes and functions to the module.
void bind_words(nb::module_& module);
void bind_boggle(nb::module_& module);
void bind_endgame(nb::module_& module);
void bind_rollout(nb::module_& module);

// C++ in a game's own folder joins the module by defining a `GameBinding`, so that nothing here names it.
struct GameBinding {
  using Bind = void (*)(nb::module_&);
  explicit GameBinding(Bind bind) { all().push_back(bind); }
  static std::vector<Bind>& all() {
    static std::vector<Bind> binds;
    return binds;
  }
};

}  // namespace wordplan
