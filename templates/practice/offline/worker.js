{% load static %}importScripts("{% static 'js/offline/store.js' %}", "{% static 'js/offline/worker.js' %}");
