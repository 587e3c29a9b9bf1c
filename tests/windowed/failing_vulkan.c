// Stands in for libvulkan, and passes every call on to the real one, which REAL_LIBRARY names.
//
// A call fails while the working folder has the file `fail-CALL`, or once for the file `fail-CALL-once`.

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { INITIALIZATION_FAILED = -3, DEVICE_LOST = -4 };

typedef int Call(void*, void*, void*, void*);
typedef void* Lookup(void* object, const char* name);

static Call* real_create_device;
static Call* real_create_shader;
static Call* real_create_swapchain;
static Call* real_submit;
static Lookup* real_device_lookup;

static int fails(const char* call)
{
    char always[64];
    char once[64];
    snprintf(always, sizeof always, "fail-%s", call);
    snprintf(once, sizeof once, "fail-%s-once", call);
    int does = access(always, F_OK) == 0 || unlink(once) == 0;
    if (does)
        fprintf(stderr, "%s has failed\n", call);
    return does;
}

static int create_device(void* a, void* b, void* c, void* d)
{
    if (fails("device"))
        return INITIALIZATION_FAILED;
    fprintf(stderr, "a Vulkan device opens\n");
    return real_create_device(a, b, c, d);
}

static int create_shader(void* a, void* b, void* c, void* d)
{
    return fails("shader") ? INITIALIZATION_FAILED : real_create_shader(a, b, c, d);
}

static int create_swapchain(void* a, void* b, void* c, void* d)
{
    return fails("swapchain") ? INITIALIZATION_FAILED : real_create_swapchain(a, b, c, d);
}

static int submit(void* a, void* b, void* c, void* d)
{
    return fails("submit") ? DEVICE_LOST : real_submit(a, b, c, d);
}

static void* device_lookup(void* device, const char* name);

static void* replaced(const char* name, void* real)
{
    if (real && strcmp(name, "vkCreateDevice") == 0) {
        real_create_device = real;
        return create_device;
    }
    if (real && strcmp(name, "vkCreateShaderModule") == 0) {
        real_create_shader = real;
        return create_shader;
    }
    if (real && strcmp(name, "vkCreateSwapchainKHR") == 0) {
        real_create_swapchain = real;
        return create_swapchain;
    }
    if (real && strcmp(name, "vkQueueSubmit") == 0) {
        real_submit = real;
        return submit;
    }
    if (real && strcmp(name, "vkGetDeviceProcAddr") == 0) {
        real_device_lookup = real;
        return device_lookup;
    }
    return real;
}

static void* device_lookup(void* device, const char* name)
{
    return replaced(name, real_device_lookup(device, name));
}

void* vkGetInstanceProcAddr(void* instance, const char* name)
{
    Lookup* real_lookup = dlsym(dlopen(REAL_LIBRARY, RTLD_NOW | RTLD_DEEPBIND), "vkGetInstanceProcAddr");
    return replaced(name, real_lookup(instance, name));
}
